import { readFileSync, statSync } from "node:fs";
import { InputError } from "@crossexamine/core";
import { encodingOf, messageOf } from "@crossexamine/core/internal";

const largestInstructionFile = 512 * 1024;

type Encoding = "utf-8" | "utf-16le" | "utf-16be" | "latin1";

export interface Decoded {
  /** Without a byte order mark, and with the file's own line endings. */
  text: string;
  encoding: Encoding;
  marked: boolean;
}

export function decode(bytes: Buffer): Decoded {
  const encoding = encodingOf(bytes);
  try {
    const text = new TextDecoder(encoding, { fatal: true, ignoreBOM: true }).decode(bytes);
    return { text: text.replace(/^\uFEFF/, ""), encoding, marked: text.startsWith("\uFEFF") };
  } catch {
    // In a legacy code page the paths and commands are still ASCII, and Latin-1 gives every other byte back.
    return { text: bytes.toString("latin1"), encoding: "latin1", marked: false };
  }
}

export function encode({ text, encoding, marked }: Decoded): Buffer {
  const whole = marked ? `\uFEFF${text}` : text;
  return encoding === "utf-16be" ? Buffer.from(whole, "utf-16le").swap16() : Buffer.from(whole, encoding);
}

function readBytes(path: string, label: string): Buffer {
  try {
    return readFileSync(path);
  } catch (cause) {
    throw new InputError(`${label} cannot be read: ${messageOf(cause)}`, "Check its permissions.", { cause });
  }
}

/** Undefined for anything but a regular file. */
export function readInstructionFile(path: string, label: string): Decoded | undefined {
  const stats = statSync(path, { throwIfNoEntry: false });
  if (!stats?.isFile()) return undefined;
  if (stats.size > largestInstructionFile) {
    const sizes = `${Math.ceil(stats.size / 1024)} KiB, over the limit of ${largestInstructionFile / 1024} KiB`;
    throw new InputError(`${label} is ${sizes} for an instruction file`, "Shorten it, or split it up.");
  }
  const decoded = decode(readBytes(path, label));
  if (decoded.text.includes("\0")) throw new InputError(`${label} is binary`, "Save it as UTF-8 text.");
  return decoded;
}
