import { type Evidence, InputError, type ProgressEvent, type TrialEvidence } from "@crossexamine/core";
import { isTestPath, withTestsOf } from "@crossexamine/ecosystems";
import { type FlipRequest, readSnapshotFile, runFlip, runTrial, type TrialRequest } from "@crossexamine/verifier";
import type { Meter } from "./meter.ts";
import type { Subject } from "./subject.ts";

type Variation = Pick<TrialRequest, "snapshot"> &
  Partial<Pick<TrialRequest, "test" | "only" | "files" | "watch" | "deadlineMs">>;

/** Runs the frozen test file once, by default only the tests that flipped. `only: []` runs the whole file. */
export async function runTest(subject: Subject, variation: Variation): Promise<TrialEvidence> {
  const { meter, settings, opening, supportFiles } = subject;
  const { snapshot, test = subject.test, only = subject.flipped } = variation;
  const { runner } = opening.check;
  if (!runner) throw new InputError(`No test runner is known for ${test.path}`, "Prove the Case afresh.");
  // Where tests share a file with the product, its code must be this state's.
  const content = await withTestsOf(
    test,
    isTestPath(test.path) ? undefined : await readSnapshotFile(snapshot, test.path),
  );
  meter.spendRun();
  const trial = await runTrial({
    ...settings,
    ...variation,
    runner,
    test: { path: test.path, content },
    only: only.length > 0 ? only : undefined,
    files: { ...Object.fromEntries(supportFiles.map(({ path, content }) => [path, content])), ...variation.files },
  });
  if (meter.signal.aborted) meter.require();
  return trial;
}

/** The fewest runs that a successful flip check takes. */
export const runsOfFlip = ({ opening }: Subject): number => 2 * opening.check.rounds;

/** Meters work that starts its own runs. Each run is counted, and the signal aborts when the budget ends. */
export function metered(meter: Meter) {
  const overdrawn = new AbortController();
  const onProgress = ({ type }: ProgressEvent) => {
    try {
      if (type === "trial_started") meter.spendRun();
    } catch (stop) {
      overdrawn.abort(stop);
    }
  };
  return { signal: AbortSignal.any([meter.signal, overdrawn.signal]), onProgress };
}

/** Runs the Case's whole flip check again, for `judgeFlip`. Each of its runs counts against the budget. */
export async function flipAgain(
  subject: Subject,
  variation: Partial<Pick<FlipRequest, "test" | "only" | "expect">> = {},
): Promise<Evidence[]> {
  const { meter, settings, buggy, fixed, test, supportFiles, flipped } = subject;
  const { runner, rounds, expected } = subject.opening.check;
  meter.require({ runs: runsOfFlip(subject) });
  const asProven = { buggy, fixed, test, supportFiles, runner, rounds, expect: expected, only: flipped };
  return runFlip({ ...settings, ...asProven, ...variation, ...metered(meter) });
}
