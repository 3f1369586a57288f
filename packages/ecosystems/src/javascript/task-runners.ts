import { posix } from "node:path";
import { words } from "../commands/arguments.ts";
import { callOfManyTasks } from "../commands/task-calls.ts";
import type { TaskInventory, TaskRunner } from "../contract/tasks.ts";
import { findFile } from "../files/project.ts";
import { denoTasks } from "./deno.ts";
import { nxTasks } from "./nx.ts";
import { packageManager, readPackageJson, scriptsIn } from "./package-json.ts";
import { readScriptCall } from "./script-calls.ts";

const inventory: TaskInventory = {
  noun: "script",
  async namesIn(project, path) {
    const folder = posix.dirname(path);
    const manifest = await readPackageJson(project, folder);
    const builtIn = findFile(project, folder, "server.js") ? ["env", "start"] : ["env"];
    return {
      names: new Set(Object.keys(manifest?.scripts ?? {})),
      mayHave: (name) => !manifest || builtIn.includes(name),
    };
  },
  definedOn(line) {
    const [, name, body] = /^"([^"]+)"\s*:(.*)/.exec(line.trim()) ?? [];
    return name === undefined ? undefined : { name, body: body?.replace(/,$/, "").trim() };
  },
  programs: {
    folder: "node_modules/.bin",
    packages: {
      tsc: "typescript",
      tsgo: "typescript",
      changeset: "changesets",
      ng: "angular",
      nest: "nestjs",
      nuxi: "nuxt",
    },
  },
};

export const taskRunners: TaskRunner[] = [
  {
    // It stands for every program that runs the scripts of a package.json.
    name: "npm",
    programs: words("npm pnpm yarn bun run-s run-p npm-run-all concurrently"),
    readCall: readScriptCall,
    files: {
      call: ["npm", "run"],
      // Always with `run`: `bun test` and `bun build` are Bun's own commands, not the scripts.
      callIn: async (project, folder) => [await packageManager(project, folder), "run"],
      names: ["package.json"],
      appendsArguments: true,
      looksIn: "nearest",
      tasksIn: scriptsIn,
      inventory,
    },
  },
  { name: "turbo", programs: ["turbo"], readCall: (_, args) => callOfManyTasks(args) },
  nxTasks,
  denoTasks,
];
