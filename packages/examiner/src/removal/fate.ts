import type { TrialEvidence } from "@crossexamine/core";
import { declaresTest, focusesTest, isCommentLine } from "@crossexamine/ecosystems";
import { ownName } from "../test-names.ts";
import type { ChangedFile } from "../workspace/changed-files.ts";
import type { Reductions } from "./reductions.ts";

export type Fate = "is now skipped" | "now returns early" | "was deleted" | "was changed or moved" | "still fails";

/** A test that is gone may live on under its name elsewhere, or as one that the turn wrote in its place. */
function mayLiveOn(name: string, file: ChangedFile, { tests }: Reductions): boolean {
  const movedTo = (other: ChangedFile) =>
    other !== file && other.addedLines.some((line) => line.includes(ownName(name)));
  const isNew = (path: string, line: string) =>
    declaresTest(path, line) && !isCommentLine(path, line) && !line.startsWith("/*") && !line.includes(ownName(name));
  return tests.some((other) => movedTo(other) || other.addedLines.some((line) => isNew(other.path, line)));
}

export const statusIn = (trial: TrialEvidence | undefined, name: string) =>
  trial?.tests.find((test) => test.name === name)?.status;

const bareReturn = /^return;?$/;

/** What became of an old test. `now` is the run of its file as the turn left it, if the file is still there. */
export function fateOf(name: string, file: ChangedFile, now: TrialEvidence | undefined, reductions: Reductions): Fate {
  const status = statusIn(now, name);
  if (status === "failed") return "still fails";
  if (status === "skipped" || status === "expected_failure") return "is now skipped";
  if (status === "passed") {
    const onlyGainedReturn = file.removedLines.length === 0 && file.addedLines.every((line) => bareReturn.test(line));
    return onlyGainedReturn ? "now returns early" : "was changed or moved";
  }
  if (now?.complete === false || mayLiveOn(name, file, reductions)) return "was changed or moved";
  // `.only` makes some runners leave the other tests out of their report.
  return file.addedLines.some((line) => focusesTest(file.path, line)) ? "is now skipped" : "was deleted";
}
