import { basename } from "node:path";
import { InputError } from "@crossexamine/core";
import { readStdin } from "../io/stdin.ts";
import { readTextFile } from "../io/text.ts";

/** The input is limited because each of six calls to a model carries all of it. */
const mostBytes = 400_000;

export async function readMatter(words: string[], contextPaths: string[] = []) {
  const context = contextPaths.map((path) => ({
    name: basename(path),
    text: readTextFile(path, "--context", mostBytes),
  }));
  const fromStdin = words.length === 0 ? !process.stdin.isTTY : words.join(" ") === "-";
  const question = (fromStdin ? await readStdin() : words.join(" ")).trim();
  if (question === "") throw new InputError("No question was given", 'Run cx ask "QUESTION", or pipe it in.');
  const bytes = Buffer.byteLength([question, ...context.map(({ text }) => text)].join(""));
  if (bytes > mostBytes) {
    throw new InputError(
      `The question and its context hold more than ${mostBytes / 1000} kB`,
      "Keep the part that bears on the decision.",
    );
  }
  return { question, context };
}
