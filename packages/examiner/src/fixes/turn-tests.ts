import { readOutput, type Snapshot } from "@crossexamine/verifier";
import { isTestPath } from "@crossexamine/verifier/internal";
import type { LiveInquiry } from "../inquiry.ts";
import { endsWithPath, tidyPath } from "../paths.ts";
import { type Action, outputsOf, pathsTouched } from "../record/actions.ts";
import { declaresTest, mayHoldTests } from "../test-names.ts";
import { type ChangedFile, isSourceFile, readChangedFiles } from "../workspace/changed-files.ts";

/** How the agent's changes divide into tests and the code that they test. */
export interface TurnTests {
  baseline: Snapshot;
  /** Test files that gained lines, those with a new test first. */
  written: ChangedFile[];
  changesProduct: boolean;
}

const holdsTests = ({ path, addedLines }: ChangedFile) =>
  isTestPath(path) || (mayHoldTests(path) && addedLines.some(declaresTest));

export const gainsTest = ({ addedLines }: ChangedFile): boolean => addedLines.some(declaresTest);

export async function readTurnTests(inquiry: LiveInquiry): Promise<TurnTests | undefined> {
  const [changes, baseline] = [await inquiry.changes(), await inquiry.tree.baseline()];
  if (!changes || !baseline) return undefined;
  const sources = changes.own.map(({ path }) => path).filter(isSourceFile);
  const candidates = sources.filter(mayHoldTests);
  const files = await readChangedFiles(candidates, baseline, await inquiry.tree.snapshot());
  const written = files.filter(
    (file) => holdsTests(file) && file.addedLines.length > 0 && file.after?.split("\n").some(declaresTest),
  );
  return {
    baseline,
    written: written.toSorted((one, other) => Number(gainsTest(other)) - Number(gainsTest(one))),
    changesProduct: sources.some((path) => !isTestPath(path)),
  };
}

const failuresSeen = (actions: Action[]) =>
  outputsOf(actions)
    .filter((output) => /fail|not ok/i.test(output))
    .flatMap((output) => readOutput(output).failures);

export const namesSeenFailing = (actions: Action[]): string[] => failuresSeen(actions).map(({ name }) => name);

/** The test files that the agent saw fail in this turn. */
export async function filesSeenFailing({ actions, tree }: LiveInquiry): Promise<string[]> {
  const places = failuresSeen(actions).flatMap(({ file }) => (file ? (tree.relative(tidyPath(file)) ?? []) : []));
  if (places.length === 0) return [];
  const tests = [...(await tree.files()).paths].filter(isTestPath);
  return tests.filter((path) => places.some((place) => endsWithPath(path, place)));
}

/** From the record alone, so that a turn with no test in it costs no snapshot. */
export function mayInvolveTests({ turn, actions }: LiveInquiry): boolean {
  const touchesTest = (action: Action) => pathsTouched(action).some(mayHoldTests);
  return (
    !turn || actions.some((action) => action.effect.unknown || touchesTest(action)) || failuresSeen(actions).length > 0
  );
}
