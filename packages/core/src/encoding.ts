import { InputError } from "./errors.ts";

/** UTF-16 must announce itself with a byte-order mark. Everything else has to be UTF-8. */
function encodingOf([first, second]: Uint8Array): "utf-8" | "utf-16le" | "utf-16be" {
  if (first === 0xff && second === 0xfe) return "utf-16le";
  return first === 0xfe && second === 0xff ? "utf-16be" : "utf-8";
}

/**
 * The text of a file in UTF-8, or in UTF-16 with a byte-order mark. The mark is dropped and line endings are kept.
 * For any other bytes it throws an `InputError` that calls the file `name`.
 */
export function decodeText(bytes: Uint8Array, name: string): string {
  const notText = (cause?: unknown) =>
    new InputError(`${name} is not text in UTF-8, or in UTF-16 with a byte-order mark`, "Save it as UTF-8.", { cause });
  let text: string;
  try {
    text = new TextDecoder(encodingOf(bytes), { fatal: true }).decode(bytes);
  } catch (cause) {
    throw notText(cause);
  }
  // A zero byte is valid UTF-8, but only binary files and other encodings hold one.
  if (text.includes("\0")) throw notText();
  return text;
}

/**
 * As `decodeText`, but bytes that do not fit become U+FFFD. It is for files that are only searched, such as a Makefile,
 * where refusing one stray byte in a comment would make all its targets seem absent. Never write this text back.
 */
export const decodeForSearch = (bytes: Uint8Array): string => new TextDecoder(encodingOf(bytes)).decode(bytes);

/** The bytes of `text` with the encoding and the byte-order mark of `original`, which `decodeText` has accepted. */
export function encodeLike(original: Uint8Array, text: string): Uint8Array {
  const encoding = encodingOf(original);
  if (encoding === "utf-8") {
    const hasMark = original[0] === 0xef && original[1] === 0xbb && original[2] === 0xbf;
    return Buffer.from(hasMark ? `\uFEFF${text}` : text);
  }
  const littleEndian = Buffer.from(`\uFEFF${text}`, "utf-16le");
  return encoding === "utf-16le" ? littleEndian : littleEndian.swap16();
}
