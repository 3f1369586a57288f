import { existsSync } from "node:fs";
import { createRequire } from "node:module";
import { resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { InputError } from "@crossexamine/core";
import { messageOf } from "@crossexamine/core/internal";
import { readUserSettings, userSettingsPath } from "@crossexamine/settings";
import { defineFormat, type Format, type OpenOptions, type Problem } from "@crossexamine/slicer";
import { warn } from "./io/print.ts";

export interface TranscriptOptions {
  format?: string;
  plugin?: string[];
}

/** `from` is the file beside which a package is looked for. */
async function loadPlugin(name: string, from: string): Promise<Format[]> {
  try {
    const beside = resolve(from, "..", name);
    const path = existsSync(beside) ? createRequire(from).resolve(beside) : createRequire(from).resolve(name);
    const { default: exported } = await import(pathToFileURL(path).href);
    return [exported].flat().map((format) => defineFormat(format));
  } catch (cause) {
    const remedy = "Name a file or package whose default export is made by defineFormat.";
    throw new InputError(`Cannot load the plugin ${name}: ${messageOf(cause).split("\n")[0]}`, remedy, { cause });
  }
}

const shownProblems = 5;

/** How to open transcripts: with the plugins from the flags and the user's settings, and a notice for damage. */
export async function transcriptOptions({
  format,
  plugin = [],
}: TranscriptOptions): Promise<OpenOptions & { problems: Problem[] }> {
  const configured = readUserSettings(process.env).plugins ?? [];
  const formats = await Promise.all([
    ...plugin.map((name) => loadPlugin(name, resolve("package.json"))),
    ...configured.map((name) => loadPlugin(name, userSettingsPath(process.env))),
  ]);
  const problems: Problem[] = [];
  const onProblem = (problem: Problem) => {
    if (problems.some(({ path, offset }) => path === problem.path && offset === problem.offset)) return;
    if (problems.push(problem) <= shownProblems) warn(`${problem.path}, byte ${problem.offset}: ${problem.message}`);
  };
  return { format, formats: formats.flat(), onProblem, problems };
}
