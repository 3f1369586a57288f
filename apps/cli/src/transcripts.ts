import { resolve } from "node:path";
import { readUserSettings, userSettingsPath } from "@crossexamine/settings";
import { defineFormat, type Format, type OpenOptions, type Problem } from "@crossexamine/slicer";
import { loadPlugin } from "@crossexamine/supervisor/plugins";
import { warn } from "./io/print.ts";

export interface TranscriptOptions {
  format?: string;
  plugin?: string[];
}

const loadFormats = (name: string, from: string): Promise<Format[]> =>
  loadPlugin(name, {
    from,
    accept: (exported) => defineFormat(exported as Format),
    remedy: "Name a file or package whose default export is made by defineFormat.",
  });

const shownProblems = 5;

/** How to open transcripts: with the plugins from the flags and the user's settings, and a notice for damage. */
export async function transcriptOptions({
  format,
  plugin = [],
}: TranscriptOptions): Promise<OpenOptions & { problems: Problem[] }> {
  const configured = readUserSettings(process.env).plugins ?? [];
  const formats = await Promise.all([
    ...plugin.map((name) => loadFormats(name, resolve("package.json"))),
    ...configured.map((name) => loadFormats(name, userSettingsPath(process.env))),
  ]);
  const problems: Problem[] = [];
  const onProblem = (problem: Problem) => {
    if (problems.some(({ path, offset }) => path === problem.path && offset === problem.offset)) return;
    if (problems.push(problem) <= shownProblems) warn(`${problem.path}, byte ${problem.offset}: ${problem.message}`);
  };
  return { format, formats: formats.flat(), onProblem, problems };
}
