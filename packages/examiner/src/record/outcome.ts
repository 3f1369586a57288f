import type { CheckKind, Reading, RecordedEvidence, Summary } from "@crossexamine/core";
import { type Invocation, recogniseCheck } from "@crossexamine/verifier";
import type { Shell } from "./actions.ts";
import { statusOf } from "./step-status.ts";

type Outcome = RecordedEvidence["outcome"];

const lineCount = (text: string) => (text.trim() === "" ? 0 : text.trimEnd().split("\n").length);

/** Nothing that the step printed is missing from the record. */
export function showsWholeOutput({ event, step: { view } }: Shell): boolean {
  if (event.truncated || view.shows === "some") return false;
  return "lines" in view ? view.lines !== undefined && lineCount(event.output) < view.lines : true;
}

const ranToItsEnd = ({ event, step }: Shell) => event.exitCode !== null && !event.stopped && step.mask !== "background";

function saysPassed(shell: Shell, invocation: Invocation, summaries: Summary[], reading: Reading): boolean {
  if (reading.failures.length > 0 || reading.summaries.some(({ outcome }) => outcome === "failed")) return false;
  const green = summaries.filter(({ outcome }) => outcome === "passed");
  if (green.some(({ complete }) => complete)) return true;

  // `timeout` leaves no trace of having cut a run short.
  if (!ranToItsEnd(shell) || reading.obstacles.length > 0 || /\bg?timeout \d/.test(shell.event.command)) return false;
  const whole = showsWholeOutput(shell);
  if (green.length > 0) return whole || (invocation.endsWithFailure && shell.step.view.shows === "end");
  return invocation.silent && whole && shell.step.mask === "pipe" && shell.event.output.trim() === "";
}

/** Other checks in the same command line print into the same output. */
function sharesOutput({ line, step }: Shell, kind: CheckKind): boolean {
  return line.some((other) => {
    const kinds = other === step ? undefined : recogniseCheck(other.argv)?.kinds;
    return kinds !== undefined && (kinds.length === 0 || kinds.includes(kind));
  });
}

/** What the record shows about one check of `kind` within a command line. */
export function outcomeOf(shell: Shell, invocation: Invocation, kind: CheckKind, reading: Reading): Outcome {
  if (shell.event.stopped) return "unknown";
  const status = statusOf(shell);
  const summaries = reading.summaries.filter((summary) => summary.kind === kind);
  const reportsFailure = summaries.some(({ outcome }) => outcome === "failed");
  const ranNothing = summaries.length > 0 && summaries.every(({ outcome }) => outcome === "empty");
  const shared = sharesOutput(shell, kind);

  if (ranNothing) return "unknown";
  if (status === 0) return reportsFailure && !shared ? "unknown" : "passed";
  // A task may do several things, so its exit code is about this kind of check only if it does nothing else.
  if (status !== undefined && invocation.kinds.length === 1) return "failed";
  if (status !== undefined && !invocation.task && invocation.kinds.includes(kind)) return "failed";
  if (reportsFailure) return shared || shell.step.mask === "conditional" ? "unknown" : "failed";

  // After `first && second`, a non-zero exit code may mean that this step never ran.
  const mayNotHaveRun = shared && shell.event.exitCode !== 0;
  return !mayNotHaveRun && saysPassed(shell, invocation, summaries, reading) ? "passed" : "unknown";
}
