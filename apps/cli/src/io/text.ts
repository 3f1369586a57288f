import { readFileSync, statSync } from "node:fs";
import { InputError } from "@crossexamine/core";
import { encodingOf, messageOf } from "@crossexamine/core/internal";

/** The decoder drops a byte-order mark of either kind. */
export function decodeText(bytes: Uint8Array, name: string, remedy: string): string {
  const encoding = encodingOf(bytes);
  const text = new TextDecoder(encoding).decode(bytes);
  if (text.includes("\0") || (encoding !== "utf-8" && bytes.length % 2 === 1))
    throw new InputError(`${name} is binary`, remedy);
  return text;
}

/** A file that the user named with a flag. */
export function readTextFile(path: string, flag: string, mostBytes: number): string {
  const remedy = `Give ${flag} a text file.`;
  let bytes: Buffer | undefined;
  try {
    if (statSync(path).size <= mostBytes) bytes = readFileSync(path);
  } catch (cause) {
    throw new InputError(`Cannot read ${path}: ${messageOf(cause)}`, remedy, { cause });
  }
  if (bytes) return decodeText(bytes, path, remedy);
  throw new InputError(`${path} holds more than ${mostBytes / 1000} kB`, "Keep the part that matters.");
}
