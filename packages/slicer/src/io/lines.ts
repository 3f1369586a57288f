import { isAscii } from "node:buffer";

/** A longer line is skipped without being held in memory. A pasted screenshot takes a few megabytes. */
export const MAX_RECORD_BYTES = 32 * 1024 * 1024;

const FIRST_CHUNK_BYTES = 64 * 1024;
const LARGEST_CHUNK_BYTES = 512 * 1024;
const BATCH_BYTES = 32 * 1024;
const NEWLINE = 0x0a;
const CARRIAGE_RETURN = 0x0d;
const BYTE_ORDER_MARK = 0xfeff;

export interface Line {
  offset: number;
  /** Without its line ending. Absent when the line is over the limit. */
  text: string | undefined;
  /** The same with one character for each byte, which is far quicker to make and serves to search for ASCII. */
  raw: string;
  /** No line ending follows, so the agent may still be writing it. */
  unfinished: boolean;
}

/** An open file, and its size when reading began. What is appended later is not read. */
export interface OpenFile {
  handle: {
    /** It may use `scratch` to hold the bytes. */
    read(start: number, end: number, scratch?: Buffer): Promise<Buffer>;
    close(): Promise<void>;
  };
  size: number;
}

export const inMemory = (bytes: Buffer): OpenFile => ({
  size: bytes.length,
  handle: { read: async (start, end) => bytes.subarray(start, end), close: async () => {} },
});

/** The file as if it ended at that byte. */
export const upTo = (file: OpenFile, end: number): OpenFile => ({ ...file, size: Math.min(file.size, end) });

export const readBytes = ({ handle }: OpenFile, start: number, end: number, scratch?: Buffer): Promise<Buffer> =>
  handle.read(start, end, scratch);

function decode(bytes: Buffer, start: number, end: number): string {
  const text = bytes.toString("utf8", start, end > start && bytes[end - 1] === CARRIAGE_RETURN ? end - 1 : end);
  return text.charCodeAt(0) === BYTE_ORDER_MARK ? text.slice(1) : text;
}

/** A line is decoded only when it is read. One of plain ASCII needs no decoding at all. */
class LineInChunk implements Line {
  readonly unfinished = false;
  readonly offset: number;
  readonly raw: string;
  readonly #encoded: Buffer | undefined;
  readonly #start: number;

  constructor(offset: number, raw: string, encoded: Buffer | undefined, start: number) {
    this.offset = offset;
    this.raw = raw;
    this.#encoded = encoded;
    this.#start = start;
  }

  get text(): string {
    const { raw } = this;
    if (this.#encoded) return decode(this.#encoded, this.#start, this.#start + raw.length);
    return raw.length > 0 && raw.charCodeAt(raw.length - 1) === CARRIAGE_RETURN ? raw.slice(0, -1) : raw;
  }
}

/** The lines that end within `bytes`, from index `start` on. `base` is the offset of `bytes` in the file. */
function splitLines(bytes: Buffer, start: number, base: number): Line[] {
  const lines: Line[] = [];
  const raw = bytes.toString("latin1");
  const encoded = isAscii(bytes) ? undefined : bytes;
  for (let end = raw.indexOf("\n", start); end !== -1; end = raw.indexOf("\n", start)) {
    lines.push(new LineInChunk(base + start, raw.slice(start, end), encoded, start));
    start = end + 1;
  }
  return lines;
}

/** What is made of a small batch is dropped before the garbage collector has to move it. */
function* batchesIn(bytes: Buffer, base: number): Generator<Line[]> {
  for (let start = 0; start < bytes.length; ) {
    const end = bytes.indexOf(NEWLINE, Math.min(start + BATCH_BYTES, bytes.length - 1)) + 1;
    yield splitLines(bytes.subarray(start, end), 0, base + start);
    start = end;
  }
}

async function readLine(file: OpenFile, start: number, end: number): Promise<Line> {
  const bytes = end - start > MAX_RECORD_BYTES ? undefined : await readBytes(file, start, end);
  const text = bytes && decode(bytes, 0, bytes.length);
  return { offset: start, text, raw: text ?? "", unfinished: end === file.size };
}

async function endOfLine(file: OpenFile, from: number, scratch: Buffer): Promise<number> {
  for (let start = from; start < file.size; start += scratch.length) {
    const bytes = await readBytes(file, start, Math.min(start + scratch.length, file.size), scratch);
    const index = bytes.indexOf(NEWLINE);
    if (index !== -1) return start + index;
  }
  return file.size;
}

async function startOfLine(file: OpenFile, from: number, scratch: Buffer): Promise<number> {
  for (let end = from; end > 0; end -= scratch.length) {
    const start = Math.max(0, end - scratch.length);
    const index = (await readBytes(file, start, end, scratch)).lastIndexOf(NEWLINE);
    if (index !== -1) return start + index + 1;
  }
  return 0;
}

/** Lines from `offset` on, in batches, since a promise for each line would cost more than parsing it. */
export async function* linesForward(file: OpenFile, offset = 0): AsyncGenerator<Line[]> {
  let chunkSize = FIRST_CHUNK_BYTES;
  const readChunk = () => readBytes(file, offset, Math.min(offset + chunkSize, file.size));
  let ahead: Promise<Buffer> | undefined;
  while (offset < file.size) {
    const bytes = await (ahead ?? readChunk());
    const whole = bytes.subarray(0, bytes.lastIndexOf(NEWLINE) + 1);
    let batches: Iterable<Line[]> = batchesIn(whole, offset);
    let end = offset + whole.length - 1;
    if (whole.length === 0) {
      end = await endOfLine(file, offset + bytes.length, Buffer.allocUnsafe(chunkSize));
      batches = [[await readLine(file, offset, end)]];
    }
    offset = end + 1;
    // Most callers want only a file's opening. For the others, the next chunk is read while this one is parsed.
    const isLongRead = chunkSize === LARGEST_CHUNK_BYTES;
    if (!isLongRead) chunkSize *= 2;
    ahead = isLongRead && offset < file.size ? readChunk() : undefined;
    // If this read fails, the next round throws its error. If the caller stops first, the error does not matter.
    ahead?.catch(() => {});
    for (const lines of batches) yield lines;
  }
}

/** Gives the same lines as `linesForward`, beginning with the last. */
export async function* linesBackward(file: OpenFile): AsyncGenerator<Line[]> {
  const scratch = Buffer.allocUnsafe(FIRST_CHUNK_BYTES);
  let end = await startOfLine(file, file.size, scratch);
  if (end < file.size) yield [await readLine(file, end, file.size)];
  while (end > 0) {
    const start = Math.max(0, end - scratch.length);
    const bytes = await readBytes(file, start, end);
    const lines = splitLines(bytes, start === 0 ? 0 : bytes.indexOf(NEWLINE) + 1, start);
    const first = lines[0] ?? (await readLine(file, await startOfLine(file, start, scratch), end - 1));
    yield lines.length > 0 ? lines.reverse() : [first];
    end = first.offset;
  }
}

/** Whether the text occurs anywhere from `offset` on. */
export async function includes(file: OpenFile, text: string, offset: number): Promise<boolean> {
  const wanted = Buffer.from(text);
  const scratch = Buffer.allocUnsafe(Math.min(file.size - offset, 2 * LARGEST_CHUNK_BYTES) + wanted.length);
  for (let start = offset; start < file.size; start += scratch.length - wanted.length) {
    const bytes = await readBytes(file, start, Math.min(start + scratch.length, file.size), scratch);
    if (bytes.includes(wanted)) return true;
  }
  return false;
}
