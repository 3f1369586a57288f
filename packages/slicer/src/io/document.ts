import { TranscriptError } from "../errors.ts";
import { type Fields, fields, isFields, parseJson } from "../json.ts";
import { MAX_HELD_BYTES } from "./compressed.ts";
import { withFile } from "./files.ts";
import { MAX_RECORD_BYTES, readBytes } from "./lines.ts";
import { OVERSIZED, type Report } from "./records.ts";

const QUOTE = 0x22;
const BACKSLASH = 0x5c;
const isOpening = (byte: number | undefined) => byte === 0x7b || byte === 0x5b;
const isClosing = (byte: number | undefined) => byte === 0x7d || byte === 0x5d;

export interface Located {
  offset: number;
  record: Fields;
}

interface Span {
  start: number;
  end: number;
}

function closingQuote(bytes: Buffer, opening: number): number {
  let index = opening + 1;
  while (index < bytes.length && bytes[index] !== QUOTE) index += bytes[index] === BACKSLASH ? 2 : 1;
  return index;
}

/** Where the top-level list of that name and each complete item in it lie. A list that never closes has no end. */
function findMessages(bytes: Buffer, from: number, key: string): Partial<Span> & { items: Span[] } {
  const items: Span[] = [];
  let start: number | undefined;
  let itemStart = 0;
  let lastKey = "";
  // A document that is itself the list is read as if it lay in an object.
  let depth = key === "" ? 1 : 0;
  for (let index = from; index < bytes.length; index++) {
    if (bytes[index] === QUOTE) {
      const end = closingQuote(bytes, index);
      if (depth === 1) lastKey = bytes.toString("utf8", index + 1, end);
      index = end;
    } else if (isOpening(bytes[index])) {
      depth++;
      if (depth === 2 && lastKey === key) start = index;
      if (depth === 3) itemStart = index;
    } else if (isClosing(bytes[index])) {
      depth--;
      if (start !== undefined && depth === 2) items.push({ start: itemStart, end: index + 1 });
      if (start !== undefined && depth === 1) return { start, end: index + 1, items };
    }
  }
  return { start, items };
}

/**
 * Reads `{ …, "messages": [ … ] }` one message at a time. That gives each its position, and keeps the whole ones
 * when the file is cut short or one of them is damaged. `key` names the list, and is empty if the document is the list.
 */
export async function readMessageDocument(
  path: string,
  report: Report,
  key = "messages",
): Promise<{ outer: Fields; messages: Located[] }> {
  const bytes = await withFile(path, async (file) => {
    if (file.size <= MAX_HELD_BYTES) return readBytes(file, 0, file.size);
    const message = `${path} must be read whole, and is over ${MAX_HELD_BYTES / 2 ** 20} MB.`;
    throw new TranscriptError("too_large", message, "Start a new session.");
  });
  return messagesIn(bytes, report, key);
}

/** The same for bytes that are at hand, which may be only a document's opening. */
export function messagesIn(bytes: Buffer, report: Report, key = "messages"): { outer: Fields; messages: Located[] } {
  const opening = Math.max(0, bytes.indexOf(key === "" ? "[" : "{"));
  const { start, end, items } = findMessages(bytes, opening, key);
  const messages: Located[] = [];
  for (const item of items) {
    const oversized = item.end - item.start > MAX_RECORD_BYTES;
    const record = oversized ? undefined : parseJson(bytes.toString("utf8", item.start, item.end));
    if (isFields(record)) messages.push({ offset: item.start, record });
    else report(item.start, oversized ? OVERSIZED : "Skipped a message that is not valid JSON.");
  }
  if (end === undefined) report(items.at(-1)?.end ?? 0, "The document is cut short or damaged from here on.");
  const before = bytes.toString("utf8", opening, start);
  const after = end === undefined ? "" : bytes.toString("utf8", end);
  const outer = parseJson(`${before}[]${after}`) ?? parseJson(`${before}[]}`);
  if (outer === undefined && start !== undefined) report(opening, "Skipped the session's details: not valid JSON.");
  return { outer: fields(outer), messages };
}
