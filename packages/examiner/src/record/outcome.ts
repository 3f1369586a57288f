import type { CheckKind, Reading, RecordedEvidence, Summary } from "@crossexamine/core";
import {
  endedWell,
  endsWithFailure,
  type Invocation,
  mayHaveRunNothing,
  recogniseCheck,
} from "@crossexamine/ecosystems";
import type { Shell } from "./actions.ts";
import { statusOf } from "./step-status.ts";

const lineCount = (text: string) => (text.trim() === "" ? 0 : text.trimEnd().split("\n").length);

/** Nothing that the step printed is missing from the record. */
export function showsWholeOutput({ event, step: { view } }: Shell): boolean {
  if (event.truncated || view.shows === "some") return false;
  return "lines" in view ? view.lines !== undefined && lineCount(event.output) < view.lines : true;
}

/** The output without the lines that the agent echoed itself, which could pass for a tool's. */
export function printedByTools({ event, line }: Shell): string {
  const echoed = new Set(line.filter(({ argv }) => argv[0] === "echo").map(({ argv }) => argv.slice(1).join(" ")));
  if (echoed.size === 0) return event.output;
  return event.output
    .split("\n")
    .filter((text) => !echoed.has(text))
    .join("\n");
}

/** `timeout` leaves no trace of having cut a run short. */
const timeLimited = /(?<![\w-])g?timeout /;

const ranToItsEnd = ({ event, step }: Shell) =>
  event.exitCode !== null && step.mask !== "background" && !timeLimited.test(event.command);

function saysPassed(shell: Shell, invocation: Invocation, summaries: Summary[], reading: Reading): boolean {
  if (reading.failures.length > 0 || reading.summaries.some(({ outcome }) => outcome === "failed")) return false;
  const { view, mask } = shell.step;
  const whole = showsWholeOutput(shell);
  const green = summaries.filter(({ outcome }) => outcome === "passed");
  // A task may go on to another runner or package after the lines that `head` kept.
  const mayGoOn = invocation.task !== undefined && view.shows === "start" && !whole;
  if (green.some(({ complete }) => complete)) return !mayGoOn;

  if (!ranToItsEnd(shell) || reading.obstacles.length > 0) return false;
  if (green.length === 0) return invocation.silent && whole && mask === "pipe" && printedByTools(shell).trim() === "";
  const wouldEndRed =
    endedWell(shell.step.argv, shell.event.output) || green.every(({ tool }) => endsWithFailure(tool));
  return whole || (view.shows === "end" && wouldEndRed);
}

/** Other checks in the same command line print into the same output. */
function sharesOutput({ line, step }: Shell, kind: CheckKind): boolean {
  return line.some((other) => {
    const kinds = other === step ? undefined : recogniseCheck(other.argv)?.kinds;
    return kinds !== undefined && (kinds.length === 0 || kinds.includes(kind));
  });
}

/** What the record shows about one check of `kind` within a command line. */
export function outcomeOf(
  shell: Shell,
  invocation: Invocation,
  kind: CheckKind,
  reading: Reading,
): RecordedEvidence["outcome"] {
  if (shell.event.stopped) return "unknown";
  const status = statusOf(shell);
  const summaries = reading.summaries.filter((summary) => summary.kind === kind);
  const reportsFailure = summaries.some(({ outcome }) => outcome === "failed");
  const ranNothing = summaries.length > 0 && summaries.every(({ outcome }) => outcome === "empty");
  const shared = sharesOutput(shell, kind);
  if (ranNothing || mayHaveRunNothing(shell.step.argv, shell.event.output)) return "unknown";
  if (status === 0) return reportsFailure && !shared ? "unknown" : "passed";
  // A task may do several things, so its exit code is about this kind of check only if it does nothing else.
  const doesOnlyThis = invocation.kinds.length === 1 || (!invocation.task && invocation.kinds.includes(kind));
  if (status !== undefined && doesOnlyThis && !invocation.broad) return "failed";
  if (reportsFailure) return shared || shell.step.mask === "conditional" ? "unknown" : "failed";

  // After `first && second`, a non-zero exit code may mean that this step never ran.
  const mayNotHaveRun = shared && shell.event.exitCode !== 0;
  return !mayNotHaveRun && saysPassed(shell, invocation, summaries, reading) ? "passed" : "unknown";
}
