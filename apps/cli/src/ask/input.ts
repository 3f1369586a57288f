import { readFileSync, statSync } from "node:fs";
import { basename } from "node:path";
import { InputError, messageOf } from "@crossexamine/core";
import type { ContextFile } from "@crossexamine/council";
import { readStdin } from "../io/stdin.ts";

/** Each of six calls carries all of it. */
const mostBytes = 400_000;

function tooLong(what: string): InputError {
  return new InputError(`${what} more than ${mostBytes / 1000} kB`, "Keep the part that bears on the decision.");
}

function readBytes(path: string): Buffer | undefined {
  try {
    return statSync(path).size > mostBytes ? undefined : readFileSync(path);
  } catch (cause) {
    throw new InputError(`Cannot read ${path}: ${messageOf(cause)}`, "Give --context a text file.", { cause });
  }
}

function readContext(path: string): ContextFile {
  const bytes = readBytes(path);
  if (!bytes) throw tooLong(`${path} holds`);
  const text = new TextDecoder(bytes[0] === 0xff && bytes[1] === 0xfe ? "utf-16le" : "utf-8").decode(bytes);
  if (text.includes("\0")) throw new InputError(`${path} is binary`, "Give --context a text file.");
  return { name: basename(path), text };
}

export async function readMatter(words: string[], contextPaths: string[] = []) {
  const context = contextPaths.map(readContext);
  const fromStdin = words.length === 0 ? !process.stdin.isTTY : words.join(" ") === "-";
  const question = (fromStdin ? await readStdin() : words.join(" ")).trim();
  if (question === "") throw new InputError("No question was given", 'Run cx ask "QUESTION", or pipe it in.');
  const bytes = Buffer.byteLength([question, ...context.map(({ text }) => text)].join(""));
  if (bytes > mostBytes) throw tooLong("The question and its context hold");
  return { question, context };
}
