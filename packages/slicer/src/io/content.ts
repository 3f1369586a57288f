import { isCompressed, MAX_HELD_BYTES, tooLarge, unpack } from "./compressed.ts";
import { inMemory, type OpenFile } from "./lines.ts";

/** Node's streams and web streams are both async iterables. */
export type Content = string | Uint8Array | AsyncIterable<string | Uint8Array>;

/** Holds all of the content, since a rewind at its end can take back a turn at its start. */
export async function hold(name: string, content: Content): Promise<OpenFile> {
  const isWhole = typeof content === "string" || content instanceof Uint8Array;
  if (!isWhole && !(Symbol.asyncIterator in Object(content))) {
    throw new TypeError("A transcript's content must be a string, a Uint8Array or a stream of those.");
  }
  const pieces: Buffer[] = [];
  let size = 0;
  for await (const piece of isWhole ? [content] : content) {
    const bytes = Buffer.from(piece);
    size += bytes.length;
    if (size > MAX_HELD_BYTES) throw tooLarge(name);
    pieces.push(bytes);
  }
  const whole = Buffer.concat(pieces);
  return isCompressed(whole) ? unpack(name, inMemory(whole)) : inMemory(whole);
}
