import { closeSync, constants, fstatSync, openSync, readSync } from "node:fs";
import { type Fields, parseFields } from "../json.ts";

const firstWindow = 32 * 1024;
const largestWindow = 8 * 1024 * 1024;

function readPart(path: string, from: "start" | "end", bytes: number): { text: string; whole: boolean } {
  try {
    // Opening a pipe would otherwise wait for a writer.
    const file = openSync(path, constants.O_RDONLY | constants.O_NONBLOCK);
    try {
      const { size } = fstatSync(file);
      const buffer = Buffer.allocUnsafe(Math.min(size, bytes));
      const read = readSync(file, buffer, 0, buffer.length, from === "start" ? 0 : size - buffer.length);
      return { text: buffer.toString("utf8", 0, read), whole: size <= bytes };
    } finally {
      closeSync(file);
    }
  } catch {
    // The full reading of the transcript that follows will report what is wrong with it.
    return { text: "", whole: true };
  }
}

/** OpenCode's plugin writes one indented document, whose messages begin and end on lines of their own. */
const indentedMessages = (text: string) =>
  text
    .split("\n    {\n")
    .slice(1)
    .map((rest) => `{${rest.slice(0, rest.indexOf("\n    }"))}}`);

function* newestFirst(text: string): Generator<Fields> {
  for (const line of (text.endsWith("\n  ]\n}") ? indentedMessages(text) : text.split("\n")).reverse()) {
    const record = line.startsWith("{") ? parseFields(line) : undefined;
    if (record) yield record;
  }
}

/** The first record of a transcript, which is empty if it cannot be read. */
export const headerOf = (path: unknown): Fields =>
  (typeof path === "string" && parseFields(readPart(path, "start", firstWindow).text.split("\n", 1)[0] ?? "")) || {};

/** Shows `find` the last records of a transcript, newest first, and more of them until it has an answer. */
export function searchTail<Found>(path: string, find: (records: Iterable<Fields>) => Found | undefined) {
  for (let bytes = firstWindow; bytes <= largestWindow; bytes *= 16) {
    const { text, whole } = readPart(path, "end", bytes);
    const found = find(newestFirst(text));
    if (found !== undefined || whole) return found;
  }
  return undefined;
}
