import type { FlipEvidence, TestResult, TrialEvidence } from "@crossexamine/core";
import { renameMark } from "../disguise.ts";
import { describeError, refuseFailure, signatureOf } from "./reason.ts";
import { brief, type Refusal, refuse } from "./refusal.ts";

export function resultIn({ tests }: TrialEvidence, name: string): TestResult | undefined {
  return tests.find((test) => test.name === name);
}

/** Whether the test really passed on the fixed state. */
export function refusePass(name: string, trial: TrialEvidence): Refusal | undefined {
  const { status, error } = resultIn(trial, name) ?? {};
  const test = `"${brief(name)}"`;
  if (status === "passed") return undefined;
  if (status === "expected_failure")
    return refuse("expected_to_fail", `${test} is only expected to fail on the fixed state.`);
  if (status !== "failed") return refuse("skipped_with_fix", `${test} did not run on the fixed state.`);
  return refuse(
    "fails_with_fix",
    `${test} fails on the fixed state too${error ? `: ${brief(describeError(error))}` : ""}.`,
  );
}

function isAsBefore(first: TestResult, trial: TrialEvidence, opening: FlipEvidence): boolean {
  const again = resultIn(trial, first.name);
  if (trial.side === "fixed") return again?.status === "passed";
  if (again?.status !== "failed" || !again.error || !first.error || refuseFailure(again, opening)) return false;
  // The disguise moves every line of a changed file.
  const withLine = trial.role !== "disguised";
  const message = again.error.message.replaceAll(renameMark, "");
  return signatureOf({ ...again.error, message }, withLine) === signatureOf(first.error, withLine);
}

/** Whether a later trial shows what the survey did. */
export function refuseRepeat(first: TestResult, trial: TrialEvidence, opening: FlipEvidence): Refusal | undefined {
  if (isAsBefore(first, trial, opening)) return undefined;
  const { status = "missing", error } = resultIn(trial, first.name) ?? {};
  const result = error ? brief(describeError(error)) : status.replace("_", " ");
  const difference = `"${brief(first.name)}" gave another result on the ${trial.side} state (${result})`;
  if (trial.role === "disguised")
    return refuse(
      "depends_on_text",
      `${difference} once the source was disguised, by comments, other helper names and one version number.`,
    );
  return refuse("flaky", `${difference} when run again: it depends on chance or on other tests.`);
}
