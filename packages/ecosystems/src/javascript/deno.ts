import { posix } from "node:path";
import type { CheckKind } from "@crossexamine/core";
import * as z from "zod/mini";
import { leadingFlags, valuesOf, words } from "../commands/arguments.ts";
import type { ProjectFiles } from "../contract/project.ts";
import type { Task, TaskRunner } from "../contract/tasks.ts";
import { findFile, pathsBelow } from "../files/project.ts";
import { readPackageJson } from "./package-json.ts";

export const denoFiles = ["deno.json", "deno.jsonc"];

export async function readDenoJson(project: ProjectFiles, folder: string) {
  const path = findFile(project, folder, ...denoFiles);
  if (!path) return undefined;
  const task = z.object({ command: z.optional(z.string()), dependencies: z.optional(z.array(z.string())) });
  const shape = z.object({
    name: z.optional(z.string()),
    lint: z.optional(z.unknown()),
    tasks: z.optional(z.record(z.string(), z.union([z.string(), task]))),
    imports: z.optional(z.record(z.string(), z.string())),
  });
  return (await import("./coverage/commented-json.ts")).readCommentedJson(project, path, shape);
}

/** The packages that a project imports by a name of its own. */
export const importedPackages = (imports: Record<string, string> = {}): string[] =>
  Object.entries(imports).flatMap(([alias, target]) => {
    if (target.startsWith(".")) return [];
    return /^(?:jsr|npm):\/?(@?[^@]+)/.exec(target)?.[1] ?? alias.replace(/\/$/, "");
  });

async function tasksIn(project: ProjectFiles, folder: string): Promise<Map<string, Task> | undefined> {
  const manifest = await readDenoJson(project, folder);
  const entries = Object.entries(manifest?.tasks ?? {}).map(([name, task]): [string, Task] => {
    const { command, dependencies = [] } = typeof task === "string" ? { command: task } : task;
    return [name, { before: dependencies, commands: command ? [command] : [], after: [] }];
  });
  return manifest && new Map(entries);
}

export const denoTasks: TaskRunner = {
  name: "deno",
  programs: ["deno"],
  readCall(_, [first, ...args]) {
    const { flags, rest } = leadingFlags(args, words("--cwd -c --config -f --filter"));
    const [name, ...passed] = rest;
    if (first !== "task" || name === undefined || flags.has("--eval")) return undefined;
    const needsNoTask = words("-c --config -f --filter -r --recursive").some((flag) => flags.has(flag));
    return { names: [name], folder: ".", packages: valuesOf(flags, ["-f", "--filter"]), args: passed, needsNoTask };
  },
  files: {
    call: ["deno", "task"],
    names: denoFiles,
    appendsArguments: true,
    looksIn: "all",
    tasksIn,
    inventory: {
      noun: "task",
      async namesIn(project, path) {
        const folder = posix.dirname(path);
        const tasks = await tasksIn(project, folder);
        // Deno also runs the scripts of a package.json.
        const scripts = Object.keys((await readPackageJson(project, folder))?.scripts ?? {});
        return { names: new Set([...(tasks?.keys() ?? []), ...scripts]), mayHave: () => !tasks };
      },
      definedOn(line) {
        const [, name, body] = /^"([^"]+)"\s*:(.*)/.exec(line.trim()) ?? [];
        return name === undefined ? undefined : { name, body: body?.replace(/,$/, "").trim() };
      },
    },
  },
};

/** Beside a package.json, Deno's file may only serve for publishing. */
export async function denoCommand(
  kind: CheckKind,
  project: ProjectFiles,
  folder: string,
): Promise<string[] | undefined> {
  if (!findFile(project, folder, ...denoFiles) || findFile(project, folder, "package.json")) return undefined;
  // Many such files only map imports, for code that nobody holds to the linter's rules.
  if (kind === "lint") return (await readDenoJson(project, folder))?.lint ? ["deno", "lint"] : undefined;
  if (kind === "typecheck") return ["deno", "check", "."];
  const hasTests = pathsBelow(project, folder).some((path) => /(?:^|[/_.])test\.m?[jt]sx?$/.test(path));
  // The sandbox sets the limits, and a test must not fail for a permission that its user would give.
  return kind === "test" && hasTests ? ["deno", "test", "-A"] : undefined;
}
