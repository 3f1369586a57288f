import { buffer } from "node:stream/consumers";
import { InputError } from "@crossexamine/core";

/** Windows shells pipe UTF-16. The decoder drops a byte-order mark of either kind. */
const encodingOf = (bytes: Uint8Array) => (bytes[0] === 0xff && bytes[1] === 0xfe ? "utf-16le" : "utf-8");

export async function readStdin(): Promise<string> {
  if (process.stdin.isTTY) throw new InputError("No text was piped in", "Pipe it in, or redirect a file with `<`.");
  const bytes = await buffer(process.stdin);
  const text = new TextDecoder(encodingOf(bytes)).decode(bytes);
  if (text.includes("\0")) throw new InputError("The input is binary", "Pipe in plain text or Markdown.");
  return text;
}
