import type { Cut } from "@crossexamine/ecosystems";
import { applyEdits, movedBy } from "../shared/edits.ts";

/** A version of the test. `anchor` is the offset of the statement that fails. */
export interface Draft {
  text: string;
  anchor?: number;
}

export interface Search {
  cutsOf(draft: Draft): Cut[];
  /** The quick test of a draft. */
  holds(draft: Draft): Promise<boolean>;
  /** The keys of the cuts that did not hold. */
  refused: Set<string>;
  /** Gets each draft that holds. Each is smaller than the one before. */
  drafts: Draft[];
}

function withCuts({ text, anchor }: Draft, cuts: Cut[]): Draft {
  const edits = cuts.flatMap((cut) => cut.edits);
  return { text: applyEdits(text, edits), anchor: anchor === undefined ? undefined : movedBy(edits, text, anchor) };
}

/** Chooses the outermost cuts. What lies inside one is tried only once that has been refused. */
function apart(cuts: Cut[]): Cut[] {
  const chosen: Cut[] = [];
  const clash = (a: Cut, b: Cut) =>
    a.edits.some((one) => b.edits.some((other) => one.start < other.end && other.start < one.end));
  for (const cut of cuts) if (!chosen.some((other) => clash(cut, other))) chosen.push(cut);
  return chosen;
}

/** This is delta debugging. It tries all cuts at once, and where that does not hold, each half of them. */
async function keepMost(base: Draft, cuts: Cut[], { holds, refused, drafts }: Search): Promise<Draft> {
  const kept: Cut[] = [];
  const attempt = async (batch: Cut[], isKnownToFail = false): Promise<boolean> => {
    const draft = withCuts(base, [...kept, ...batch]);
    if (!isKnownToFail && (await holds(draft))) {
      kept.push(...batch);
      drafts.push(draft);
      return true;
    }
    if (batch.length === 1) for (const { key } of batch) refused.add(key);
    // Later code goes first, since it may be all that needs the earlier.
    else await attempt(batch.slice(0, batch.length >> 1), await attempt(batch.slice(batch.length >> 1)));
    return false;
  };
  await attempt(cuts);
  return withCuts(base, kept);
}

/** Cuts until every cut that is left has been refused. */
export async function shrink(start: Draft, search: Search): Promise<Draft> {
  const cuts = apart(search.cutsOf(start).filter(({ key }) => !search.refused.has(key)));
  return cuts.length === 0 ? start : shrink(await keepMost(start, cuts, search), search);
}
