import { once } from "node:events";
import { oneLine, printableJson } from "@crossexamine/report";

export function printLines(lines: readonly string[]): void {
  process.stdout.write(lines.map((line) => `${line}\n`).join(""));
}

/** Takes the next piece only when the reader has caught up, so that long output is never held in memory. */
export async function printPieces(pieces: Iterable<string>): Promise<void> {
  for (const piece of pieces) if (!process.stdout.write(piece)) await once(process.stdout, "drain");
}

export const toJson = (document: object): string => printableJson({ schemaVersion: 1, ...document });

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
