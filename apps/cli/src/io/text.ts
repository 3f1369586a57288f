import { readFileSync, statSync } from "node:fs";
import { decodeText, InputError, messageOf } from "@crossexamine/core";

/** A file that the user named with a flag. */
export function readTextFile(path: string, flag: string, mostBytes: number): string {
  const remedy = `Give ${flag} a text file.`;
  let bytes: Buffer | undefined;
  try {
    if (statSync(path).size <= mostBytes) bytes = readFileSync(path);
  } catch (cause) {
    throw new InputError(`Cannot read ${path}: ${messageOf(cause)}`, remedy, { cause });
  }
  if (bytes) return decodeText(bytes, path);
  throw new InputError(`${path} holds more than ${mostBytes / 1000} kB`, "Keep the part that matters.");
}
