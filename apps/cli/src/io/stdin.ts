import { buffer } from "node:stream/consumers";
import { InputError } from "@crossexamine/core";
import { decodeText } from "./text.ts";

export async function readStdin(): Promise<string> {
  if (process.stdin.isTTY) throw new InputError("No text was piped in", "Pipe it in, or redirect a file with `<`.");
  return decodeText(await buffer(process.stdin), "The input", "Pipe in plain text or Markdown.");
}
