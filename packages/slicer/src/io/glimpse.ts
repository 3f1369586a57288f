import type { Glimpse } from "../format.ts";
import { isFields } from "../json.ts";
import { inMemory, type Line, linesForward, type OpenFile, readBytes } from "./lines.ts";
import { HEAD_BYTES, jsonRecord } from "./records.ts";

/** A line that either end of the stretch cuts is not valid JSON, and so gives no record. */
async function linesIn(bytes: Buffer): Promise<Line[]> {
  const found: Line[] = [];
  for await (const lines of linesForward(inMemory(bytes))) {
    for (const line of lines) if (line.raw.trimEnd().endsWith("}")) found.push(line);
  }
  return found;
}

/** `most` limits the lines that are parsed at each end. */
export async function glimpseOf(path: string, file: OpenFile, most = Infinity): Promise<Glimpse> {
  const isShort = file.size <= 2 * HEAD_BYTES;
  const start = await readBytes(file, 0, isShort ? file.size : HEAD_BYTES);
  const end = isShort ? [] : await linesIn(await readBytes(file, file.size - HEAD_BYTES, file.size));
  const lines = [...(await linesIn(start)), ...end];
  const outermost = lines.filter((_, index) => index < most || index >= lines.length - most);
  return {
    path,
    get head() {
      return new TextDecoder().decode(start.subarray(0, HEAD_BYTES));
    },
    records: outermost.map((line) => jsonRecord(line)).filter(isFields),
  };
}
