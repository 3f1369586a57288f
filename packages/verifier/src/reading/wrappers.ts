import type { CheckKind, Summary } from "@crossexamine/core";
import { statement } from "./counts.ts";
import { blockBefore, capture, matches } from "./lines.ts";
import { turboPrefix } from "./streams.ts";

/** The line with which each task runner gives up. The first group names the task. */
const failedTask: [tool: string, line: RegExp][] = [
  ["make", /^g?make(?:\[\d+\])?: \*\*\* \[(?:\S+:\d+: )?(\S+)\] Error \d+$/],
  ["just", /^error: [Rr]ecipe `(\S+)` failed/],
  ["mise", /^(?:mise ERROR )?\[(\S+)\] (?:ERROR task failed|exited with|ERROR \S+ exited with)/],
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
const turboClosing = /^ ?Tasks: +(\d+) successful, (\d+) total$/;

/**
 * The closing lines of task runners, each with its index. A task counts only if its name tells the kind of check:
 * that `make ci` failed does not say whether the tests did.
 */
export function* readWrappers(lines: readonly string[]): Generator<[number, Summary]> {
  for (const [tool, closing] of failedTask) {
    for (const [at, task = ""] of matches(lines, closing)) yield* about([task], at, tool, "failed");
  }
  for (const [at] of matches(lines, failedScript)) {
    const task = capture(blockBefore(lines, at, failedScript, Infinity).reverse(), scriptStart);
    yield* about([task ?? ""], at, "pnpm", "failed");
  }
  yield* placeholder(lines);
  for (const [at, tasks = ""] of matches(lines, /^Failed: +(\S+#.*)$/)) {
    const names = tasks.split(", ").map((task) => task.slice(task.indexOf("#") + 1));
    yield* about(names, at, "turbo", "failed");
  }
  for (const [at, successful, total] of matches(lines, turboClosing)) {
    if (successful !== total) continue;
    const tasks = blockBefore(lines, at, turboClosing, Infinity).map(
      (line) => turboPrefix.exec(line)?.groups?.task ?? "",
    );
    yield* about([...new Set(tasks)], at, "turbo", "passed");
  }
  for (const [at, tasks = ""] of matches(lines, /^ ?(?:> +)?NX +Successfully ran targets? (.+?) for /)) {
    yield* about(tasks.split(", "), at, "nx", "passed");
  }
}

/** A task whose only script checks nothing. */
function placeholder(lines: readonly string[]): [number, Summary][] {
  const [first, another] = matches(lines, scriptStart);
  if (!first || another) return [];
  const [at, task = ""] = first;
  return placeholderScript.test(lines[at + 1] ?? "") ? about([task], at, "npm", "empty") : [];
}

function about(tasks: string[], at: number, tool: string, outcome: Summary["outcome"]): [number, Summary][] {
  const kinds = new Set(tasks.flatMap((task) => kindOfTask(task.toLowerCase()) ?? []));
  return [...kinds].map((kind) => [at, statement(tool, kind, outcome)]);
}

function kindOfTask(task: string): CheckKind | undefined {
  if (/\b(?:type-?check|types|tsc|mypy)\b/.test(task)) return "typecheck";
  if (/\blint\b/.test(task)) return "lint";
  if (/^build\b/.test(task)) return "build";
  return /^tests?\b/.test(task) ? "test" : undefined;
}
