import { type Fields, isFields, parseJson } from "../json.ts";
import { withFile } from "./files.ts";
import { type Line, linesForward, MAX_RECORD_BYTES } from "./lines.ts";

export type Report = (offset: number, message: string) => void;

/** Only this much of a file is searched for the record that identifies it. */
export const HEAD_LINES = 500;

/** So much of a file's start, or of its end, is enough to recognise it and to describe it. */
export const HEAD_BYTES = 64 * 1024;

export const OVERSIZED = `Skipped a record of more than ${MAX_RECORD_BYTES / 2 ** 20} MB.`;

export function textRecord({ offset, text }: Line, report?: Report): string | undefined {
  if (text === undefined) report?.(offset, OVERSIZED);
  return text;
}

/** Blank lines, values that are not objects and a torn last line are dropped without a report. */
export function jsonRecord(line: Line, report?: Report): Fields | undefined {
  const text = textRecord(line, report);
  if (!text) return undefined;
  const value = parseJson(text);
  // A file whose lines end in a bare carriage return looks like one unfinished line.
  const torn = line.unfinished && !text.includes("\r");
  if (value === undefined && !torn && /\S/.test(text)) {
    report?.(line.offset, "Skipped a line that is not valid JSON.");
  }
  return isFields(value) ? value : undefined;
}

/** The first of a file's opening records that passes the test. An unreadable file has none. */
export function firstRecord(path: string, test: (record: Fields) => boolean): Promise<Fields | undefined> {
  return withFile(
    path,
    async (file) => {
      let seen = 0;
      for await (const lines of linesForward(file)) {
        for (const line of lines) {
          const record = jsonRecord(line);
          if (record && test(record)) return record;
        }
        seen += lines.length;
        if (seen > HEAD_LINES) break;
      }
      return undefined;
    },
    HEAD_BYTES,
  ).catch(() => undefined);
}

/** Works on few items at once, to stay under the system's limit on open files. */
export async function fewAtOnce<Item>(items: readonly Item[], work: (item: Item) => Promise<void>): Promise<void> {
  const queue = items.values();
  const worker = async () => {
    for (const item of queue) await work(item);
  };
  await Promise.all(Array.from({ length: 8 }, worker));
}

/** Keeps the files whose identifying record passes the test. */
export async function filterByRecord(
  paths: string[],
  tells: (record: Fields) => boolean,
  passes: (record: Fields) => boolean,
): Promise<{ path: string }[]> {
  const kept: { path: string }[] = [];
  await fewAtOnce(paths, async (path) => {
    const record = await firstRecord(path, tells);
    if (record && passes(record)) kept.push({ path });
  });
  return kept;
}
