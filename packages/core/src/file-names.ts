// A file's name need not be UTF-8. As in Python, each byte that does not fit is held as a lone surrogate from U+DC80 on.

const strayByte = /[\uDC80-\uDCFF]/u;
/** Among bytes that are read as one character each: one that is not ASCII, with the rest of its UTF-8 sequence. */
const beyondAscii = /[\xC2-\xDF][\x80-\xBF]|[\xE0-\xEF][\x80-\xBF]{2}|[\xF0-\xF4][\x80-\xBF]{3}|[\x80-\xFF]/g;

/** Whether the name is not UTF-8. Only `bytesOfNames` can hand such a name to the system. */
export const isOddName = (name: string): boolean => strayByte.test(name);

/** Decodes names, which are given as one character for each byte, without losing any. */
export const decodeNames = (latin1: string): string =>
  latin1.replace(beyondAscii, (sequence) => {
    const bytes = Buffer.from(sequence, "latin1");
    const text = bytes.toString();
    return Buffer.from(text).equals(bytes) ? text : String.fromCharCode(...[...bytes].map((byte) => 0xdc00 + byte));
  });

/** The inverse of `decodeNames`. */
export function bytesOfNames(names: string): Buffer {
  if (!isOddName(names)) return Buffer.from(names);
  const parts = names.split(/([\uDC80-\uDCFF])/u);
  return Buffer.concat(
    parts.map((part) => (isOddName(part) ? Buffer.of(part.charCodeAt(0) - 0xdc00) : Buffer.from(part))),
  );
}
