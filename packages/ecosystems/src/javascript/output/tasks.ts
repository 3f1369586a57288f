import type { Summary } from "@crossexamine/core";
import { blockAfter, blockBefore, capture, matches, pattern } from "../../output/lines.ts";
import { failedTasks, noTasks, taskResults } from "../../output/task-results.ts";

const packageName = /(?<unit>(?:@[\w.-]+\/)?[\w-]+|\/\/)/;
const packageFolder = /(?<unit>\.|[\w@.-]+\/[\w@./-]+)/;
const anyTask = /[a-z][\w-]*(?::[a-z][\w-]*)*/;
const checkTask = /(?:pre|post)?(?:test|build|lint|type-?check|check)[\w:-]*/;
const end = /(?: |$)/;

const turboPrefix = new RegExp(`^(?!node:)${packageName.source}:(?<task>${anyTask.source}):${end.source}`);
const pnpmPrefix = pattern(/^/, packageFolder, / /, anyTask, /:/, end);
const flatWorkspacePrefix = pattern(/^(?!go |npm |cargo )/, packageName, / /, checkTask, /:/, end);
const yarnPrefix = pattern(/^(?:➤ YN0000: )?\[/, packageName, /\]:/, end);
export const prefixes = [turboPrefix, pnpmPrefix, flatWorkspacePrefix, yarnPrefix];

const failedTask: [tool: string, line: RegExp][] = [
  ["npm", /^npm (?:error|ERR!) Lifecycle script `(\S+)` failed/],
  ["pnpm", /^\s?ELIFECYCLE\s+(Test) failed/],
  ["pnpm", /^\s?ERR_PNPM_RECURSIVE_RUN_FIRST_FAIL\s+\S+ (\S+): /],
  ["bun", /^error: script "(\S+)" exited with code/],
  ["nx", /^ ?(?:> +)?NX +(?:Running|Ran) target (\S+) for .* failed/],
];

/** These do not name the task, but the line that started it does. */
const failedScript = /^\s?ELIFECYCLE\s+Command failed/;
const scriptStart = /^> \S+@\S* (\S+)/;
/** How npm and pnpm show a script that only prints a line, or does nothing at all. */
const placeholderScript = /^> (?:echo\b[^&|;`$]*(?:&& exit 0)?|true|exit 0|:)$/;
export const turboClosing = /^ ?Tasks: +(\d+) successful, (\d+) total$/;

/** A task whose only script checks nothing. */
function placeholder(lines: readonly string[]): [number, Summary][] {
  const [first, another] = matches(lines, scriptStart);
  if (!first || another) return [];
  const [at, task = ""] = first;
  return placeholderScript.test(lines[at + 1] ?? "") ? taskResults([task], at, "npm", "empty") : [];
}

export function* readTaskResults(lines: readonly string[]): Generator<[number, Summary]> {
  for (const [tool, closing] of failedTask) yield* failedTasks(lines, tool, closing);
  for (const [at] of matches(lines, failedScript)) {
    const task = capture(blockBefore(lines, at, failedScript, Infinity).reverse(), scriptStart);
    yield* taskResults([task ?? ""], at, "pnpm", "failed");
  }
  yield* placeholder(lines);
  // Where Nx ran several targets, only this list tells which of them failed.
  for (const [at] of matches(lines, /^ *Failed tasks:$/)) {
    const failed = blockAfter(lines, at + 1, /^(?! *- )/).map((line) => line.slice(line.indexOf(":") + 1));
    if (lines.slice(0, at).some((line) => /NX +Running targets /.test(line)))
      yield* taskResults(failed, at, "nx", "failed");
  }
  yield* noTasks(lines, "turbo", /^ ?Tasks: +0 successful, 0 total$/);
  yield* noTasks(lines, "nx", /^ ?(?:> +)?NX +No tasks were run$/);
  yield* noTasks(lines, "pnpm", /^(?:None of the selected packages has an? "|No projects matched the filters)/);

  for (const [at, tasks = ""] of matches(lines, /^Failed: +(\S+#.*)$/)) {
    const names = tasks.split(", ").map((task) => task.slice(task.indexOf("#") + 1));
    yield* taskResults(names, at, "turbo", "failed");
  }
  for (const [at, successful, total] of matches(lines, turboClosing)) {
    if (successful !== total) continue;
    const tasks = blockBefore(lines, at, turboClosing, Infinity).map(
      (line) => turboPrefix.exec(line)?.groups?.task ?? "",
    );
    yield* taskResults([...new Set(tasks)], at, "turbo", "passed");
  }
  for (const [at, tasks = ""] of matches(lines, /^ ?(?:> +)?NX +Successfully ran targets? (.+?) for /)) {
    yield* taskResults(tasks.split(", "), at, "nx", "passed");
  }
}
