import type { Snapshot } from "@crossexamine/verifier";
import { isTestPath } from "@crossexamine/verifier/internal";
import type { LiveInquiry } from "../inquiry.ts";
import { type Action, pathsTouched } from "../record/actions.ts";
import { declaresTest, focusesTest, mayHoldTests } from "../test-names.ts";
import { type ChangedFile, isSourceFile, readChangedFiles } from "../workspace/changed-files.ts";

/** The ways in which the agent's changes may have taken tests away. */
export interface Reductions {
  control: Snapshot;
  /** Every test file that the agent changed. */
  tests: ChangedFile[];
  /** Those that lost lines, or gained a way to skip. */
  reduced: ChangedFile[];
  /** The changed files that say which tests run. */
  settings: string[];
}

const runnerSettings = /(^|\/)((jest|vitest)\.(config|workspace)\.\w+|\.mocharc\.\w+|(pytest|tox)\.ini|conftest\.py)$/;
const manifests =
  /(^|\/)(package\.json|pyproject\.toml|setup\.cfg|Makefile|[jJ]ustfile|\.?mise\.toml|Cargo\.toml|vite\.config\.\w+)$/;
const skipMark = /\b(skip\w*|xfail|expectedFailure|__test__|x(it|test|describe)|todo|only|runIf|fails|failing)\b/i;
const buildCondition = /#\[(ignore|cfg|should_panic)|go:build/;
const leavesOrCommentsOut = /^(return\b|\/\*|"""|''')/;
const maySkip = (line: string) => [skipMark, buildCondition, leavesOrCommentsOut].some((sign) => sign.test(line));
const importOrComment = /^(import|from|use|\/\/|#(?!\[))/;
const aboutTests = /test|jest|mocha|addopts|ignore|deselect/i;

const decidesTests = (path: string) => mayHoldTests(path) || runnerSettings.test(path) || manifests.test(path);

/** From the record alone, so that most turns cost no snapshot. */
export function mayHaveReduced(action: Action): boolean {
  const { event, effect, shell } = action;
  if (event.type === "edit") return event.files.some(({ path }) => decidesTests(path));
  const words = effect.unknown && shell ? shell.event.command.split(/[\s"'`(),]+/) : [];
  return effect.deletes.length > 0 || [...pathsTouched(action), ...words].some(decidesTests);
}

function isReduced({ path, before, addedLines, removedLines }: ChangedFile): boolean {
  if (!before?.split("\n").some(declaresTest)) return false;
  const lost = isTestPath(path)
    ? removedLines
    : removedLines.filter((line) => declaresTest(line) || /\bassert/.test(line));
  return lost.some((line) => !importOrComment.test(line)) || addedLines.some(maySkip);
}

function changesWhatRuns({ path, before, addedLines, removedLines }: ChangedFile): boolean {
  if (runnerSettings.test(path) || addedLines.some(focusesTest)) return true;
  // A new manifest is a new package, which has no old tests.
  const isNewPackage = before === undefined && !path.includes("vite.config");
  return (
    manifests.test(path) && !isNewPackage && [...addedLines, ...removedLines].some((line) => aboutTests.test(line))
  );
}

export async function readReductions(inquiry: LiveInquiry): Promise<Reductions | undefined> {
  const changes = await inquiry.changes();
  if (!changes) return undefined;
  const paths = changes.own.map(({ path }) => path).filter(decidesTests);
  const files = await readChangedFiles(paths, changes.control, await inquiry.tree.snapshot());
  const tests = files.filter(({ path }) => isSourceFile(path) && mayHoldTests(path));
  const settings = files.filter(changesWhatRuns).map(({ path }) => path);
  return { control: changes.control, tests, reduced: tests.filter(isReduced), settings };
}
