import { buffer } from "node:stream/consumers";
import { decodeText, InputError } from "@crossexamine/core";

export async function readStdin(): Promise<string> {
  if (process.stdin.isTTY) throw new InputError("No text was piped in", "Pipe it in, or redirect a file with `<`.");
  return decodeText(await buffer(process.stdin), "The input");
}
