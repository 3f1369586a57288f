import type { CheckKind, Reading, RecordedEvidence, Summary } from "@crossexamine/core";
import {
  commandsShown,
  endedWell,
  endsWithFailure,
  type Invocation,
  isToolCall,
  mayFailUnseen,
  mayHaveRunNothing,
  recogniseCheck,
  splitEchoes,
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

/** A task runner's notice of a failure lies within this many lines of the end. */
const closingLines = 3;

/** A check with no summary passed if it, or the runner of its task, would have said otherwise. */
function passedInSilence(shell: Shell, invocation: Invocation): boolean {
  const { step, event, line } = shell;
  const whole = showsWholeOutput(shell);
  const printed = printedByTools(shell);
  if (step.mask !== "pipe") return false;
  if (invocation.silent) return whole && printed.trim() === "";
  const { scripts, rest } = splitEchoes(printed);
  const isAlone = line.every((other) => other === step || !recogniseCheck(other.argv));
  const isSilent = (argv: string[]) => recogniseCheck(argv)?.silent;
  const onlyEchoes = isAlone && whole && scripts.length > 0 && rest.length === 0;
  if (onlyEchoes && commandsShown(step.argv, printed).every(isSilent)) return true;
  const showsEnd = whole || (step.view.shows === "end" && (step.view.lines ?? 0) >= closingLines);
  const hasBegun = event.exitCode === 0 && (isAlone ? printed.trim() !== "" : printed.includes(` ${invocation.name}`));
  return invocation.task !== undefined && showsEnd && hasBegun && endedWell(step.argv, event.output);
}

/** The run is a task or a script, and only a part of its output speaks for it. Other runs may have been cut off. */
export function mayHideOtherRuns(shell: Shell, invocation: Invocation): boolean {
  const { step, event } = shell;
  if (statusOf(shell) === 0 || showsWholeOutput(shell)) return false;
  const isOneFile = invocation.subset.includes(invocation.name) && !invocation.task;
  const isTool = isOneFile || (invocation.kinds.length > 0 && isToolCall(step.argv));
  return !isTool && !(step.view.shows === "end" && endedWell(step.argv, event.output));
}

function saysPassed(shell: Shell, invocation: Invocation, summaries: Summary[], reading: Reading): boolean {
  if (reading.failures.length > 0 || reading.summaries.some(({ outcome }) => outcome === "failed")) return false;
  const { view } = shell.step;
  const whole = showsWholeOutput(shell);
  const green = summaries.filter(({ outcome }) => outcome === "passed");
  // A task may go on to another runner or package after the lines that `head` kept.
  const mayGoOn = invocation.task !== undefined && view.shows === "start" && !whole;
  const endsWell = view.shows === "end" && endedWell(shell.step.argv, shell.event.output);
  const kept = view.shows === "all" ? "some" : view.shows;
  if (!whole && !endsWell && green.some(({ tool }) => mayFailUnseen(tool, shell.event.output, kept))) return false;
  if (green.some(({ complete }) => complete)) return !mayGoOn;

  if (!ranToItsEnd(shell) || reading.obstacles.length > 0) return false;
  if (green.length === 0) return passedInSilence(shell, invocation);
  return whole || endsWell || (view.shows === "end" && green.every(({ tool }) => endsWithFailure(tool)));
}

/** Other checks in the same command line print into the same output. */
export function sharesOutput({ line, step }: Shell, kind: CheckKind): boolean {
  return line.some((other) => {
    const kinds = other === step ? undefined : recogniseCheck(other.argv)?.kinds;
    return kinds !== undefined && (kinds.length === 0 || kinds.includes(kind));
  });
}

/** A short notice that a task has passed over its work. */
function skippedItself(shell: Shell, invocation: Invocation, reading: Reading): boolean {
  if (isToolCall(shell.step.argv) || reading.summaries.length > 0 || invocation.kinds.includes("build")) return false;
  const { rest } = splitEchoes(printedByTools(shell));
  return rest.length <= closingLines && rest.some((line) => /\bskip(?:ping|ped)\b/i.test(line));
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
  if (!status && skippedItself(shell, invocation, reading)) return "unknown";
  if (status === 0) return reportsFailure && !shared ? "unknown" : "passed";
  // A task may do several things, so its exit code is about this kind of check only if it does nothing else.
  const doesOnlyThis = invocation.kinds.length === 1 || (!invocation.task && invocation.kinds.includes(kind));
  if (status !== undefined && doesOnlyThis && !invocation.broad) return "failed";
  if (reportsFailure) return shared || shell.step.mask === "conditional" ? "unknown" : "failed";

  // After `first && second`, a non-zero exit code may mean that this step never ran.
  const mayNotHaveRun = shared && shell.event.exitCode !== 0;
  // A linter that compiles the code ends with the compiler's own closing line.
  const closing =
    kind === "lint" && summaries.length === 0 && !sharesOutput(shell, "build") && !sharesOutput(shell, "test")
      ? reading.summaries.filter((summary) => invocation.implies.includes(summary.kind))
      : summaries;
  return !mayNotHaveRun && saysPassed(shell, invocation, closing, reading) ? "passed" : "unknown";
}
