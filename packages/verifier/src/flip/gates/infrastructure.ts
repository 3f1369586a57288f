import type { Change, TrialEvidence } from "@crossexamine/core";
import { missingNameIn } from "./reason.ts";
import { brief, type Refusal, refuse } from "./refusal.ts";

/** The line of a log that best says why it ended. */
function causeIn({ problems, output }: TrialEvidence): string {
  const lines = output.split("\n").filter((line) => line.trim());
  return problems.join(" ") || (lines.find((line) => /^\W*\w*Error\b.*:/.test(line)) ?? lines.at(-1) ?? "no output");
}

function refuseLoading(trial: TrialEvidence, change: Change): Refusal {
  const cause = causeIn(trial);
  const name = trial.side === "buggy" ? missingNameIn(cause, change) : undefined;
  if (name) return refuse("new_name", `The test needs \`${name}\`, which only the fix adds: ${brief(cause)}.`);
  const withheld =
    trial.withheld.length > 0 ? ` (${trial.withheld.join(", ")} was left out, as built from other sources)` : "";
  return refuse("load_error", `The test could not be loaded on the ${trial.side} state${withheld}: ${brief(cause)}.`);
}

/** Whether the run as a whole can be believed: it ended by itself, its report is complete, and its exit code agrees. */
export function refuseRun(trial: TrialEvidence, change: Change): Refusal | undefined {
  const { side, ending, exitCode, complete, problems, tests } = trial;
  const run = `The run on the ${side} state`;
  if (ending === "not_started") return refuse("not_started", `${run} could not start: ${brief(causeIn(trial))}.`);
  if (ending === "deadline" || ending === "idle") return refuse("timed_out", `${run} did not end in time.`);
  if (ending === "cancelled") return refuse("cancelled", `${run} was cancelled.`);
  if (ending !== "exited") return refuse("crashed", `${run} was cut short (${ending.replace("_", " ")}).`);
  if (tests.length === 0 && exitCode !== 0 && (!complete || problems.length > 0)) return refuseLoading(trial, change);
  if (!complete) {
    const code = side === "fixed" && exitCode === 0 ? "exited_early" : "crashed";
    return refuse(code, `${run} exited with ${exitCode} before its report was complete.`);
  }
  if (tests.length === 0) return refuse("no_tests", `${run} reported no test.`);
  const anyFailed = tests.some(({ status }) => status === "failed");
  // In a survey, a fault among the other tests may explain the exit code.
  if (anyFailed === (exitCode !== 0) || (trial.role === "survey" && exitCode !== 0)) return undefined;
  return refuse("unexplained_exit", `${run} exited with ${exitCode}, against its report: ${brief(causeIn(trial))}.`);
}
