import type { CheckKind } from "@crossexamine/core";
import { escapeRegExp } from "@crossexamine/core/internal";
import { derived } from "../catalogue.ts";
import { hazardsIn } from "../commands/hazards.ts";
import { taskRunners } from "../commands/recognise.ts";
import { usualTaskNames } from "../commands/task-names.ts";
import type { Task } from "../contract/tasks.ts";

const idle = /^(?:echo\b.*|exit \d+|true|:|)$/;

/** A task named `types` as often generates them. */
const onlyChecksTypes = (name: string, tasks: ReadonlyMap<string, Task>) =>
  commandsReached(name, tasks).every((text) => text.includes("--noEmit"));

/** The name of the task that runs this check, if there is one that does something, ends, and changes nothing. */
export function findCheckTask(kind: CheckKind, tasks: ReadonlyMap<string, Task>): string | undefined {
  const byContent = kind === "typecheck" ? ["types"].filter((name) => onlyChecksTypes(name, tasks)) : [];
  return [...usualTaskNames[kind], ...byContent].find((name) => {
    const commands = commandsReached(name, tasks);
    const isPlaceholder = commands.every((text) => text.split(/&&|[;|\n]/).every((part) => idle.test(part.trim())));
    return !isPlaceholder && commands.flatMap(hazardsIn).every((hazard) => hazard === "installs");
  });
}

/** Such a task needs the network, and may fail in a sandbox before it reaches its check. */
export const installsPackages = (name: string, tasks: ReadonlyMap<string, Task>): boolean =>
  commandsReached(name, tasks).flatMap(hazardsIn).includes("installs");

const runnerCall = derived(() => {
  const programs = taskRunners().flatMap(({ programs, files }) => (files ? programs.map(escapeRegExp) : []));
  return new RegExp(`\\b(?:${programs.join("|")})\\b([^&|;\\n]*)`, "g");
});

/** The commands of a task, and of every task in the same manifest that it depends on or calls. */
function commandsReached(start: string, tasks: ReadonlyMap<string, Task>): string[] {
  const names = new Set([start]);
  const commands: string[] = [];
  for (const name of names) {
    const task = tasks.get(name);
    if (!task) continue;
    const own = task.commands.map((text) => text.replace(/^[ \t]*#.*/gm, ""));
    commands.push(...own);
    const words = [...own.join("\n").matchAll(runnerCall())].flatMap(([, rest = ""]) => rest.match(/[\w:*-]+/g) ?? []);
    for (const word of [...task.before, ...task.after, ...words]) {
      for (const called of namesMatching(word.replace(/^npm:/, ""), tasks)) names.add(called);
    }
  }
  return commands;
}

function namesMatching(word: string, tasks: ReadonlyMap<string, Task>): string[] {
  const wildcard = word.indexOf("*");
  return wildcard > 0 ? [...tasks.keys()].filter((name) => name.startsWith(word.slice(0, wildcard))) : [word];
}
