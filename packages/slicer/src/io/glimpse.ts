import type { Glimpse } from "../format.ts";
import type { Fields } from "../json.ts";
import { linesForward, type OpenFile, readBytes, upTo } from "./lines.ts";
import { HEAD_BYTES, jsonRecord } from "./records.ts";

/** A line that either end of the stretch cuts is not valid JSON, and so is left out. */
async function recordsIn(file: OpenFile, start: number, end: number): Promise<Fields[]> {
  const records: Fields[] = [];
  for await (const lines of linesForward(upTo(file, end), start)) {
    for (const line of lines) {
      const record = line.raw.trimEnd().endsWith("}") ? jsonRecord(line) : undefined;
      if (record) records.push(record);
    }
  }
  return records;
}

export async function glimpseOf(path: string, file: OpenFile): Promise<Glimpse> {
  const head = new TextDecoder().decode(await readBytes(file, 0, Math.min(file.size, HEAD_BYTES)));
  const records =
    file.size <= 2 * HEAD_BYTES
      ? await recordsIn(file, 0, file.size)
      : [...(await recordsIn(file, 0, HEAD_BYTES)), ...(await recordsIn(file, file.size - HEAD_BYTES, file.size))];
  return { path, head, records };
}
