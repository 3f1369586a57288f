import type { Case } from "@crossexamine/core";
import { mended } from "./claims/breaks.ts";
import { claimTimeOf } from "./columns.ts";

/** `repaired`: something was refuted, and no longer is. `unchecked`: a check was left open, or nothing was proven. */
export type TurnResult = "broken" | "repaired" | "warned" | "passed" | "unchecked";

/** The Cases of one turn of an agent, or of one run of `cx verify` or the commit gate. */
export interface ExaminedTurn {
  /** When its last claim was made, in ISO 8601. */
  at: string;
  result: TurnResult;
  /** Oldest first. */
  cases: Case[];
}

/** Undefined for a Case that belongs to no turn, such as a proof of a bug. */
function turnOf({ origin, work, createdAt }: Case): string | undefined {
  const { turnKey, session, transcript, turn, claimedAt, via } = origin;
  if (turnKey !== undefined) return turnKey;
  if ((session ?? transcript) !== undefined)
    return JSON.stringify([session, transcript, turn ?? claimedAt ?? createdAt]);
  return work && JSON.stringify([via, work.tree]);
}

function resultOf(cases: Case[]): TurnResult {
  const lastStop = Math.max(...cases.map(({ origin }) => origin.stop ?? 0));
  const stands = ({ work, origin }: Case) => {
    if (!work) return (origin.stop ?? 0) === lastStop;
    return !mended.has(cases.findLast((each) => each.work?.name === work.name)?.reason.code);
  };
  const refuted = cases.filter(({ verdict }) => verdict === "refuted");
  if (refuted.length > 0) return refuted.some(stands) ? "broken" : "repaired";
  if (cases.some(({ verdict }) => verdict === "warning")) return "warned";
  const isSettled = ({ verdict, reason }: Case) => verdict === "proven" || mended.has(reason.code);
  return cases.some(isSettled) && cases.every((each) => !each.work || isSettled(each)) ? "passed" : "unchecked";
}

/** The turns that were examined last, from batches of Cases that begin with the newest. */
export function newestTurns(batches: Iterable<Case[]>, limit: number): ExaminedTurn[] {
  const turns = new Map<string, Case[]>();
  for (const batch of batches) {
    // Sessions run side by side, so one more batch is read for the earlier Cases of the last turns.
    const isLast = turns.size > limit;
    for (const found of batch) {
      const key = turnOf(found);
      if (key !== undefined) turns.set(key, [found, ...(turns.get(key) ?? [])]);
    }
    if (isLast) break;
  }
  return [...turns.values()].slice(0, limit).map((cases) => ({
    at: new Date(Math.max(...cases.map(claimTimeOf))).toISOString(),
    result: resultOf(cases),
    cases,
  }));
}
