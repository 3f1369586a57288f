import { posix } from "node:path";
import type { CommandCheck } from "@crossexamine/core";
import { ecosystems } from "../catalogue.ts";
import { programWords, taskCall, taskRunners } from "../commands/recognise.ts";
import type { CacheContext, Fill, ToolCache, ToolCall } from "../contract/caches.ts";
import type { ProjectFiles } from "../contract/project.ts";
import type { TaskRunner } from "../contract/tasks.ts";
import { callsOf } from "../coverage/calls.ts";
import { foldersUp } from "../files/project.ts";
import { checkOf, type Leaf, leavesOf } from "../reruns/expand.ts";

type Command = Pick<CommandCheck, "argv" | "cwd" | "env">;

/** A command to run before a check, with leave to write to these caches. */
export interface WarmUp extends Command, Pick<Fill, "oncePer"> {
  caches: ToolCache[];
  /** The check is this command and no more, so its own run can fill the caches. */
  isCheck: boolean;
}

const asCheck = (command: Command): CommandCheck => ({
  type: "command",
  kind: "test",
  foundIn: "settings",
  ...command,
});

/** A task that sets variables is not expanded into leaves, but its tools can still be named. */
async function lookedInto(leaf: Leaf, project: ProjectFiles): Promise<Leaf[]> {
  if (!taskCall(leaf.argv)) return [leaf];
  const calls = await callsOf(leaf, project);
  return calls.map(({ argv, cwd, env }) => ({ ...leaf, argv, cwd, env: { ...leaf.env, ...env } }));
}

/** The files of the project that a call names as its program or in a variable, and so may run. */
function filesStartedBy({ argv: [program = ""], cwd, env }: Leaf, project: ProjectFiles): string[] {
  const named = [
    ...(program.includes("/") ? [program] : []),
    ...Object.values(env).flatMap((text) => text.split(/[ =]/)),
  ];
  return named.map((path) => posix.join(cwd, path)).filter((path) => project.paths.has(path));
}

async function taskFilesAbove(cwd: string, project: ProjectFiles, runners: readonly TaskRunner[]): Promise<string> {
  const names = runners.flatMap(({ files }) => files?.names ?? []);
  const paths = foldersUp(cwd).flatMap((folder) => names.map((name) => posix.join(folder, name)));
  return (await Promise.all(paths.map(project.read))).join("\n");
}

async function scriptBehind(words: string[], { argv, cwd }: Leaf, project: ProjectFiles): Promise<string> {
  const runner = taskCall(words)?.runner;
  if (runner) return taskFilesAbove(cwd, project, [runner]);
  const file = /^(?:ba)?sh$/.test(words[0] ?? "") ? words[1] : argv[0];
  return (await project.read(posix.join(cwd, file ?? ""))) ?? "";
}

/** With these, a task file runs commands whichever task is asked for. */
const runsAsItIsRead = /\$[({]shell\b|:= *`|^\w+ *!=|^(?:SHELL\b|set shell)/m;
/** The caches that a command may use, and how to fill them without running the project's code. */
export async function findCaches(command: Command, context: Omit<CacheContext, "calls">) {
  const { project } = context;
  const check = asCheck(command);
  const outer = await leavesOf(check, project);
  const leaves = new Map<ToolCall, Leaf>();
  for (const leaf of (await Promise.all(outer.map((each) => lookedInto(each, project)))).flat()) {
    const words = programWords(leaf.argv);
    leaves.set({ ...leaf, words, script: await scriptBehind(words, leaf, project) }, leaf);
  }
  const asked = { ...context, calls: [...leaves.keys()] };
  const caches = (await Promise.all(ecosystems().map(({ toolchain }) => toolchain?.caches?.(asked) ?? []))).flat();
  const isOneCall =
    leaves.size === 1 &&
    outer.length === 1 &&
    `${outer[0]?.argv}` === `${asked.calls[0]?.argv}` &&
    (`${outer[0]?.argv}` === `${command.argv}` ||
      !runsAsItIsRead.test(await taskFilesAbove(command.cwd, project, taskRunners())));

  const warmUps = new Map<string, WarmUp>();
  for (const cache of caches) {
    for (const { call, argv, oncePer } of cache.fills) {
      const own = leaves.get(call);
      if (!own || (!argv && !own.standsAlone) || foldersUp(own.cwd).length === 0) continue;
      const leaf = { ...own, argv: argv ?? own.argv };
      if (filesStartedBy(leaf, project).some((path) => !cache.runs?.includes(path))) continue;
      const { argv: words, cwd, env } = checkOf(check, leaf);
      const key = JSON.stringify([words, cwd, env]);
      const warmUp = warmUps.get(key) ?? { argv: words, cwd, env, oncePer, isCheck: isOneCall && !argv, caches: [] };
      warmUps.set(key, { ...warmUp, caches: [...warmUp.caches, cache] });
    }
  }
  return { caches, warmUps: [...warmUps.values()] };
}
