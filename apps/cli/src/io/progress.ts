import type { ClaimKind, OnProgress, ProgressEvent } from "@crossexamine/core";
import { commandLine, oneLine } from "@crossexamine/report";
import { sideNames } from "@crossexamine/report/wording";
import { huntLines } from "./hunt-progress.ts";
import { masked } from "./masked.ts";

const verbs = { subject: "Running", repeat: "Repeating", control: "Control run of" };
const eraseLine = "\r\u001B[K";

let ticker: NodeJS.Timeout | undefined;

export function clearStatus(): void {
  if (ticker) process.stderr.write(eraseLine);
  clearInterval(ticker);
  ticker = undefined;
}

/** On a terminal, shows one line that counts the seconds until it is replaced or cleared. Elsewhere it shows nothing. */
export function showStatus(text: string): boolean {
  if (!process.stderr.isTTY || process.env.TERM === "dumb") return false;
  clearStatus();
  const start = Date.now();
  const draw = () => {
    const seconds = ` ${Math.round((Date.now() - start) / 1000)} s`;
    process.stderr.write(`${eraseLine}${oneLine(text, Math.max(20, (process.stderr.columns || 80) - 10))}${seconds}`);
  };
  draw();
  ticker = setInterval(draw, 1000).unref();
  return true;
}

const trialVerbs = { survey: "Running", observed: "Watching", repeat: "Repeating", disguised: "Repeating" };

export function showTrial(
  event: Extract<ProgressEvent, { type: "trial_started" }>,
  place = event.place ?? `${event.side} state`,
) {
  const { role, path, runner, isolation } = event;
  const text = `${trialVerbs[role]} ${oneLine(path)} on the ${place} (${runner}, ${isolation})`;
  if (!showStatus(text) && role === "survey") process.stderr.write(`${text}\n`);
}

export function showLines(lines: string[]): void {
  clearStatus();
  for (const line of lines) {
    const indent = line.startsWith(" ") ? "  " : "";
    process.stderr.write(`${indent}${oneLine(masked(line), 300)}\n`);
  }
}

export const showProgress: OnProgress = (event) => {
  if (event.type === "trial_finished") return;
  if (event.type === "trial_started") return showTrial(event);
  if (event.type !== "run_started") return showLines(huntLines(event));
  const command = event.check.kind === "syntax" ? "a syntax check" : oneLine(masked(commandLine(event.check)));
  const text = `${verbs[event.role]} ${command} (${event.isolation})`;
  if (!showStatus(text)) process.stderr.write(`${text}\n`);
};

/** Shows the progress of a Case's rerun. The kind of its claim says what its two states are called. */
export const progressOn =
  (kind: ClaimKind): OnProgress =>
  (event) =>
    event.type === "trial_started" ? showTrial(event, sideNames(kind)?.[event.side]) : showProgress(event);
