import { maskSecrets, type OnProgress, type ProgressEvent, secretValues } from "@crossexamine/core";
import { commandLine, oneLine } from "@crossexamine/report/internal";
import { huntLines } from "./hunt-progress.ts";

const verbs = { subject: "Running", repeat: "Repeating", control: "Control run of" };
const eraseLine = "\r\u001B[K";

let ticker: NodeJS.Timeout | undefined;

export function clearStatus(): void {
  if (ticker) process.stderr.write(eraseLine);
  clearInterval(ticker);
  ticker = undefined;
}

/** On a terminal, one line that counts the seconds until it is replaced or cleared. Elsewhere, nothing. */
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

export function showTrial(event: Extract<ProgressEvent, { type: "trial_started" }>, place = `${event.side} state`) {
  const { role, path, runner, isolation } = event;
  const text = `${trialVerbs[role]} ${oneLine(path)} on the ${place} (${runner}, ${isolation})`;
  if (!showStatus(text) && role === "survey") process.stderr.write(`${text}\n`);
}

export function showLines(lines: string[]): void {
  clearStatus();
  for (const line of lines) {
    const indent = line.startsWith(" ") ? "  " : "";
    process.stderr.write(`${indent}${oneLine(maskSecrets(line, secretValues(process.env)), 300)}\n`);
  }
}

export const showProgress: OnProgress = (event) => {
  if (event.type === "trial_finished") return;
  if (event.type === "trial_started") return showTrial(event);
  if (event.type !== "run_started") return showLines(huntLines(event));
  const text = `${verbs[event.role]} ${oneLine(maskSecrets(commandLine(event.check)))} (${event.isolation})`;
  if (!showStatus(text)) process.stderr.write(`${text}\n`);
};
