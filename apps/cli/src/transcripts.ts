import { resolve } from "node:path";
import type { OpenOptions, Problem } from "@crossexamine/slicer";
import { loadFormats, userFormats } from "@crossexamine/supervisor/plugins";
import { warn } from "./io/print.ts";

export interface TranscriptOptions {
  format?: string;
  plugin?: string[];
}

const shownProblems = 5;

/** How to open transcripts: with the plugins from the flags and the user's settings, and a notice for damage. */
export async function transcriptOptions({
  format,
  plugin = [],
}: TranscriptOptions): Promise<OpenOptions & { problems: Problem[] }> {
  const formats = await Promise.all([
    ...plugin.map((name) => loadFormats(name, resolve("package.json"))),
    userFormats(),
  ]);
  const problems: Problem[] = [];
  const onProblem = (problem: Problem) => {
    if (problems.some(({ path, offset }) => path === problem.path && offset === problem.offset)) return;
    if (problems.push(problem) <= shownProblems) warn(`${problem.path}, byte ${problem.offset}: ${problem.message}`);
  };
  return { format, formats: formats.flat(), onProblem, problems };
}
