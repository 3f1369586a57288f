import { TranscriptError } from "./errors.ts";
import type { Format } from "./format.ts";
import { type Line, linesForward, type OpenFile, readBytes } from "./io/lines.ts";
import { HEAD_BYTES, HEAD_LINES, jsonRecord } from "./io/records.ts";
import type { Fields } from "./json.ts";

export interface Detected {
  format: Format;
  /** The line by which the format was recognised. */
  header?: Line;
}

/** Gives the test that each format is put to. A line is parsed once, however many formats look at it. */
function recogniser(file: string, head: () => string, lines: Line[]): (format: Format) => Detected | undefined {
  const records = new Map<Line, Fields | undefined>();
  return (format) => {
    if (format.kind === "document") return format.detect(head(), file) ? { format } : undefined;
    const header = lines.find((line) => {
      if (format.kind === "text-lines") return line.text !== undefined && format.detect(line.text);
      if (!records.has(line)) records.set(line, line.text?.trimStart().startsWith("{") ? jsonRecord(line) : undefined);
      const record = records.get(line);
      return record !== undefined && format.detect(record);
    });
    return header && { format, header };
  };
}

function rejection(path: string, head: Buffer, formats: readonly Format[]): TranscriptError {
  const mark = head.toString("hex", 0, 2);
  if (mark === "fffe" || mark === "feff") {
    return new TranscriptError("binary", `${path} is UTF-16 text.`, "Save it as UTF-8.");
  }
  if (head.includes(0)) {
    const remedy = "Name the session file that the agent wrote; unpack it first if it is compressed.";
    return new TranscriptError("binary", `${path} is a binary file, not a transcript.`, remedy);
  }
  const remedy = `Name its format (${formats.map(({ name }) => name).join(", ")}) or add a format plugin.`;
  return new TranscriptError("unknown_format", `${path} is not a transcript in any known format.`, remedy);
}

/** The first format that accepts the file's opening. A `named` format is used even if it does not. */
export async function detect(
  { path, file: name }: { path: string; file: string },
  file: OpenFile,
  formats: readonly Format[],
  named: Format | undefined,
): Promise<Detected> {
  const bytes = await readBytes(file, 0, Math.min(file.size, HEAD_BYTES));
  let text: string | undefined;
  const head = () => (text ??= new TextDecoder().decode(bytes));
  if (file.size <= HEAD_BYTES && head().trim() === "") {
    throw new TranscriptError("empty", `${path} is empty.`, "Try again once the agent has written to it.");
  }
  let seen = 0;
  for await (const lines of linesForward(file)) {
    const recognise = recogniser(name, head, lines);
    for (const format of named ? [named] : formats) {
      const detected = recognise(format);
      if (detected) return detected;
    }
    seen += lines.length;
    if (seen > HEAD_LINES) break;
  }
  if (named && !bytes.includes(0)) return { format: named };
  throw rejection(path, bytes, formats);
}
