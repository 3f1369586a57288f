import {
  declaresTest,
  focusesTest,
  isCommentLine,
  isSource,
  isTestFile,
  isTestPath,
  mayConcernTests,
  mayHoldTests,
  maySkipTest,
  startsImport,
  testSettingsIn,
} from "@crossexamine/ecosystems";
import type { Snapshot } from "@crossexamine/verifier";
import type { LiveInquiry } from "../inquiry.ts";
import { type Action, pathsTouched } from "../record/actions.ts";
import { type ChangedFile, readChangedFiles } from "../workspace/changed-files.ts";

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

const decidesTests = (path: string) => mayHoldTests(path) || testSettingsIn(path) !== undefined;

/** A script or a here-document may name a file too, so this looks inside the words that the shell would see. */
const possiblePaths = (command: string) => command.match(/[^\s"'`(),]+/g) ?? [];

/** From the record alone, so that most turns cost no snapshot. */
export function mayHaveReduced(action: Action): boolean {
  const { event, effect, shell } = action;
  if (event.type === "edit") return event.files.some(({ path }) => decidesTests(path));
  const words = effect.unknown && shell ? possiblePaths(shell.event.command) : [];
  return effect.deletes.length > 0 || [...pathsTouched(action), ...words].some(decidesTests);
}

/**
 * Whether the old tests of a file are worth running. The run decides, so this need not know how a skip is spelled:
 * it passes over only a file that plainly gained tests, while nothing was skipped.
 */
function isReduced({ path, before, addedLines, removedLines }: ChangedFile, sawSkips: boolean): boolean {
  if (before === undefined) return false;
  if (!isTestFile(path) && !before.split("\n").some((line) => declaresTest(path, line))) return false;
  if (sawSkips || (isTestFile(path) && !addedLines.some((line) => declaresTest(path, line)))) return true;
  const lost = isTestPath(path)
    ? removedLines
    : removedLines.filter((line) => declaresTest(path, line) || /\bassert/.test(line));
  const matters = (line: string) => !startsImport(path, line) && !isCommentLine(path, line);
  return lost.some(matters) || addedLines.some((line) => maySkipTest(path, line));
}

function changesWhatRuns({ path, before, addedLines, removedLines }: ChangedFile): boolean {
  const place = testSettingsIn(path);
  if (place === "runner" || addedLines.some((line) => focusesTest(path, line))) return true;
  // A new manifest is a new package, which has no old tests.
  const isNewPackage = before === undefined && place === "manifest";
  return place !== undefined && !isNewPackage && [...addedLines, ...removedLines].some(mayConcernTests);
}

/** `sawSkips` says that the green run skipped some test. */
export async function readReductions(inquiry: LiveInquiry, sawSkips: boolean): Promise<Reductions | undefined> {
  const changes = await inquiry.changes();
  if (!changes) return undefined;
  const paths = changes.own.map(({ path }) => path).filter(decidesTests);
  const files = await readChangedFiles(paths, changes.control, await inquiry.tree.snapshot());
  const tests = files.filter(({ path }) => isSource(path) && mayHoldTests(path));
  const settings = files.filter(changesWhatRuns).map(({ path }) => path);
  return { control: changes.control, tests, reduced: tests.filter((file) => isReduced(file, sawSkips)), settings };
}
