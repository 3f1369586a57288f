import { readFileSync, statSync } from "node:fs";
import { decodeText, InputError, messageOf } from "@crossexamine/core";

const largestInstructionFile = 512 * 1024;

function readBytes(path: string, label: string): Buffer {
  try {
    return readFileSync(path);
  } catch (cause) {
    throw new InputError(`${label} cannot be read: ${messageOf(cause)}`, "Check its permissions.", { cause });
  }
}

/** Undefined for anything but a regular file. */
export function readInstructionFile(path: string, label: string): { bytes: Buffer; text: string } | undefined {
  const stats = statSync(path, { throwIfNoEntry: false });
  if (!stats?.isFile()) return undefined;
  if (stats.size > largestInstructionFile) {
    const sizes = `${Math.ceil(stats.size / 1024)} KiB, over the limit of ${largestInstructionFile / 1024} KiB`;
    throw new InputError(`${label} is ${sizes} for an instruction file`, "Shorten it, or split it up.");
  }
  const bytes = readBytes(path, label);
  return { bytes, text: decodeText(bytes, label) };
}
