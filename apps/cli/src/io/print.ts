import { oneLine } from "@crossexamine/report";

export function printLines(lines: readonly string[]): void {
  process.stdout.write(lines.map((line) => `${line}\n`).join(""));
}

/** JSON leaves these raw, and some terminals obey them. */
const rawControls = /[\u007F-\u009F\u2028\u2029\u202A-\u202E\u2066-\u2069]/g;

export function toJson(document: object): string {
  const escaped = (character: string) => `\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`;
  return `${JSON.stringify({ schemaVersion: 1, ...document }, undefined, 2).replace(rawControls, escaped)}\n`;
}

export function printJson(document: object): void {
  process.stdout.write(toJson(document));
}

export function warn(message: string): void {
  process.stderr.write(`cx: ${oneLine(message, 1000)}\n`);
}

export function usesColor(): boolean {
  const { NO_COLOR, FORCE_COLOR, TERM } = process.env;
  if (NO_COLOR) return false;
  return FORCE_COLOR ? FORCE_COLOR !== "0" : process.stdout.isTTY === true && TERM !== "dumb";
}
