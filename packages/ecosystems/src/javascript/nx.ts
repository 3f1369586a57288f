import { posix } from "node:path";
import { type CheckKind, isWithin } from "@crossexamine/core";
import * as z from "zod/mini";
import { readArguments, valuesOf, words } from "../commands/arguments.ts";
import { readTaskName } from "../commands/task-names.ts";
import type { ProjectFiles } from "../contract/project.ts";
import type { TaskCall, TaskRunner } from "../contract/tasks.ts";
import { findFile, pathsEndingWith, readManifest, readText } from "../files/project.ts";
import { readPackageJson } from "./package-json.ts";

/** Reads `nx test api`, `nx run api:test` and `nx run-many -t lint test`. */
function readCall(_: string, args: readonly string[]): TaskCall | undefined {
  const own = args.includes("--") ? args.slice(0, args.indexOf("--")) : args;
  const valued = words("-p --projects --exclude --parallel --base --head -c --configuration --output-style");
  const { flags, operands } = readArguments(own, valued);
  const [first = "", ...rest] = operands;
  // What Nx does not know, it passes on to the tool.
  const passed = own.filter((arg) => /^--(?:test(?:File|Name|Path)\w*|grep|fix|watch|update\w*)\b/.test(arg));
  const call = {
    folder: ".",
    args: [...passed.map((arg) => arg.replace(/^--testFile=/, "")), ...args.slice(own.length + 1)],
  };
  if (first === "run") {
    const [project = "", ...target] = rest[0]?.split(":") ?? [];
    // A second colon may begin the name of a configuration.
    return { ...call, names: [target.join(":")], packages: [project], definedIn: [], needsNoTask: target.length !== 1 };
  }
  if (first !== "run-many" && first !== "affected")
    return {
      ...call,
      names: [first],
      packages: rest,
      definedIn: [],
      // Any other word may be one of Nx's own commands, to which each release adds.
      needsNoTask: !readTaskName(first) || first.includes(":"),
    };
  const targets = words("-t --target --targets").flatMap((flag) => flags.get(flag) || []);
  const packages = [...valuesOf(flags, words("-p --projects --exclude")), ...(first === "affected" ? [first] : [])];
  const names = [...targets, ...rest].flatMap((name) => name.split(","));
  // After `-p`, further words name projects.
  return { ...call, names, packages, definedIn: [], needsNoTask: flags.has("-p") || flags.has("--projects") };
}

const foldersWith = (project: ProjectFiles, name: string, root: string) =>
  pathsEndingWith(project, name).flatMap((path) =>
    posix.basename(path) === name && isWithin(path, root) ? posix.dirname(path) : [],
  );

/** The names of a workspace's targets, by where they are declared. A plugin may infer more. */
async function targetsIn(project: ProjectFiles, root: string) {
  const shape = z.object({ targets: z.optional(z.record(z.string(), z.unknown())) });
  const projects = foldersWith(project, "project.json", root).map((folder) =>
    readManifest(project, folder, "project.json", shape),
  );
  const packages = foldersWith(project, "package.json", root).map(async (folder) => ({
    scripts: Object.keys((await readPackageJson(project, folder))?.scripts ?? {}),
    nx: (await readManifest(project, folder, "package.json", z.object({ nx: shape })))?.nx,
  }));
  const settings = (await readText(project, root, "nx.json")) ?? "";
  const manifests = await Promise.all(packages);
  const declared = [...(await Promise.all(projects)), ...manifests.map(({ nx }) => nx)];
  return {
    declared: declared.flatMap((each) => Object.keys(each?.targets ?? {})),
    inferred: [...settings.matchAll(/[tT]argetName": *"([^"]+)"/g)].map(([, name = ""]) => name),
    scripts: manifests.flatMap(({ scripts }) => scripts),
    mayHaveMore: /"(?:plugins|extends)"/.test(settings) || (await Promise.all(projects)).includes(undefined),
  };
}

export const nxTasks: TaskRunner = {
  name: "nx",
  programs: ["nx"],
  readCall,
  files: {
    call: ["nx", "run-many", "-t"],
    names: ["nx.json"],
    looksIn: "nearest",
    // Most targets name an executor, and no shell command.
    tasksIn: async () => undefined,
    inventory: {
      noun: "target",
      includes: ["project.json"],
      async namesIn(project, path) {
        const { declared, inferred, scripts, mayHaveMore } = await targetsIn(project, posix.dirname(path));
        return { names: new Set([...declared, ...inferred, ...scripts]), mayHave: () => mayHaveMore };
      },
    },
  },
};

/** A target that is a package's script is found there, and runs only where the change reaches. */
export async function nxCommand(kind: CheckKind, project: ProjectFiles, folder: string): Promise<string[] | undefined> {
  if (!findFile(project, folder, "nx.json")) return undefined;
  const { declared, inferred, scripts } = await targetsIn(project, folder);
  const isTarget = declared.includes(kind) || (inferred.includes(kind) && !scripts.includes(kind));
  return isTarget ? ["nx", "run-many", "-t", kind] : undefined;
}
