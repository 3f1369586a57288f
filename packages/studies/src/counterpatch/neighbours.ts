import type { Edit } from "@crossexamine/ecosystems";
import type { Snapshot } from "@crossexamine/verifier";
import type { Session } from "../seat/session.ts";
import { applyEdits, lineAt } from "../shared/edits.ts";
import { allPass, errorOf, type KnownFailure, valuesIn } from "../shared/results.ts";
import type { EditableSubject } from "../shared/subject.ts";

import { runTest } from "../shared/trials.ts";
import { short } from "../shared/wording.ts";

// A neighbour is the test with its inputs changed a little. Its assertion may then be wrong, but its failure shows the value that
// each state gave, so it tells whether two states behave alike there. No seat sees one.

export interface Neighbour {
  change: string;
  /** Every literal input was changed, so no special case can match. */
  keepsNoInput: boolean;
  /** How the patched state behaves there. Where the real fix changes nothing, it is `as_the_bug` by right. */
  patched: "as_the_fix" | "as_the_bug" | "otherwise";
  /** Whether the real fix changes the result there. It is absent if the Case has no fix. */
  fixMatters?: boolean;
}

const mostSingles = 8;

/** Says what the changed test does, if it runs. Only an exception's name counts, since two repairs may word it differently. */
async function behaviourOn(
  snapshot: Snapshot,
  edits: Edit[],
  subject: EditableSubject,
  name: string,
): Promise<string | undefined> {
  const test = { ...subject.test, content: applyEdits(subject.test.content, edits) };
  const trial = await runTest(subject, { snapshot, test, only: [name] });
  if (allPass(trial, [name])) return "passed";
  const error = errorOf(trial, name);
  return error && (error.kind === "assertion" ? valuesIn(error) : error.name);
}

/** Whether the failing assertion now holds whatever it expects. */
export async function isBlind(patched: Snapshot, subject: EditableSubject, { name, error }: KnownFailure) {
  const { path, content } = subject.test;
  const line = error.location?.path === path ? error.location.line : undefined;
  const expected = line === undefined ? [] : subject.editor.parse(path, content).expectationsOn(line);
  const edits = expected.map(({ nudge }) => nudge);
  if (edits.length === 0 || !edits.every((edit) => edit !== undefined)) return false;
  return (await behaviourOn(patched, edits, subject, name)) === "passed";
}

/** Changes each input alone, and then all at once, since inputs often have to fit each other. */
function changesOf({ test: { path, content }, editor }: EditableSubject, name: string) {
  const inputs = editor.parse(path, content).inputsOf(name);
  const edits = inputs.flatMap(({ nudge }) => nudge ?? []);
  // The last inputs lie nearest to the assertion.
  const singles = edits.slice(-mostSingles).map((edit) => ({
    change: `line ${lineAt(content, edit.start)}: ${short(content.slice(edit.start, edit.end), 40)} to ${short(edit.text, 40)}`,
    edits: [edit],
  }));
  const together = edits.length > 1 ? [{ change: `${edits.length} inputs at once`, edits }] : [];
  return [...singles, ...together].map((each) => ({ ...each, keepsNoInput: each.edits.length === inputs.length }));
}

export async function tryNeighbours(patched: Snapshot, { subject, hasFix }: Session, name: string) {
  const { buggy, fixed } = subject;
  const neighbours: Neighbour[] = [];
  for (const { edits, ...heading } of changesOf(subject, name)) {
    const on = (snapshot: Snapshot) => behaviourOn(snapshot, edits, subject, name);
    const [before, after, right] = await Promise.all([on(buggy), on(patched), hasFix ? on(fixed) : undefined]);
    if (before === undefined || (hasFix && right === undefined)) continue;
    const isAsFix = hasFix && after === right && right !== before;
    // A value that differs from run to run would make any patch look different.
    if (!isAsFix && after !== before && (await on(buggy)) !== before) continue;
    neighbours.push({
      ...heading,
      patched: isAsFix ? "as_the_fix" : after === before ? "as_the_bug" : "otherwise",
      fixMatters: hasFix ? right !== before : undefined,
    });
  }
  return neighbours;
}
