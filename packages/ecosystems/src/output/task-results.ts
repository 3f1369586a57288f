import type { Summary } from "@crossexamine/core";
import { readTaskName } from "../commands/task-names.ts";
import { statement } from "./counts.ts";
import { matches } from "./lines.ts";

/** A task counts only if its name tells the kind of check: that `make ci` failed does not say whether the tests did. */
export function taskResults(
  tasks: string[],
  at: number,
  tool: string,
  outcome: Summary["outcome"],
): [number, Summary][] {
  // A default target may do anything.
  const named = tasks.filter((task) => task !== "all");
  const kinds = new Set(named.flatMap((task) => readTaskName(task.toLowerCase())?.kinds ?? []));
  return [...kinds].map((kind) => [at, statement(tool, kind, outcome)]);
}

/** Reads the line with which a task runner gives up. Its first group names the task. */
export const failedTasks = (lines: readonly string[], tool: string, closing: RegExp): [number, Summary][] =>
  [...matches(lines, closing)].flatMap(([at, task = ""]) => taskResults([task], at, tool, "failed"));
