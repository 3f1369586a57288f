import { declaresTest, isSource, isTestPath, mayHoldTests } from "@crossexamine/ecosystems";
import { readOutput, type Snapshot } from "@crossexamine/verifier";
import type { LiveInquiry } from "../inquiry.ts";
import { endsWithPath, tidyPath } from "../paths.ts";
import { type Action, outputsOf, pathsTouched } from "../record/actions.ts";
import { type ChangedFile, readChangedFiles } from "../workspace/changed-files.ts";

/** How the agent's changes divide into tests and the code that they test. */
export interface TurnTests {
  baseline: Snapshot;
  /** Test files that gained lines, those with a new test first. */
  written: ChangedFile[];
  changesProduct: boolean;
}

const declareTest = (path: string, lines: string[] = []) => lines.some((line) => declaresTest(path, line));

export const gainsTest = ({ path, addedLines }: ChangedFile): boolean => declareTest(path, addedLines);

const holdsTests = (file: ChangedFile) => isTestPath(file.path) || (mayHoldTests(file.path) && gainsTest(file));

export async function readTurnTests(inquiry: LiveInquiry): Promise<TurnTests | undefined> {
  const [changes, baseline] = [await inquiry.changes(), await inquiry.tree.baseline()];
  if (!changes || !baseline) return undefined;
  const sources = changes.own.map(({ path }) => path).filter(isSource);
  const candidates = sources.filter(mayHoldTests);
  const files = await readChangedFiles(candidates, baseline, await inquiry.tree.snapshot());
  const written = files.filter(
    (file) => holdsTests(file) && file.addedLines.length > 0 && declareTest(file.path, file.after?.split("\n")),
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
