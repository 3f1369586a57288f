import { checkKinds, type Summary } from "@crossexamine/core";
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

/** Reads the line with which a task runner says that it found nothing to run, whatever it was asked for. */
export const noTasks = (lines: readonly string[], tool: string, closing: RegExp): [number, Summary][] =>
  [...matches(lines, closing)].flatMap(([at]) =>
    checkKinds.map((kind): [number, Summary] => [at, statement(tool, kind, "empty")]),
  );

/** Reads the line with which a runner passes over a task, named by its first group. Only a build is right to be spared. */
export const idleTasks = (lines: readonly string[], tool: string, closing: RegExp): [number, Summary][] =>
  [...matches(lines, closing)]
    .flatMap(([at, task = ""]) => taskResults([task], at, tool, "empty"))
    .filter(([, { kind }]) => kind !== "build");
