import type { CheckKind } from "@crossexamine/core";
import { findFile, foldersUp, readText } from "./manifests.ts";
import { npm, packageManager } from "./npm.ts";
import type { ProjectFiles } from "./project-files.ts";
import { isPythonProject, pythonCommand } from "./python.ts";
import { findCheckTask } from "./safe-task.ts";

/** A language's own way to run each check. */
export interface Ecosystem {
  isProject(project: ProjectFiles, folder: string): boolean;
  command(kind: CheckKind, project: ProjectFiles, folder: string): Promise<string[] | undefined>;
}

const javascript: Ecosystem = {
  isProject: (project, folder) => findFile(project, folder, "package.json") !== undefined,
  async command(kind, project, folder) {
    const name = findCheckTask(kind, (await npm.tasksIn(project, folder)) ?? new Map());
    // Always with `run`: `bun test` and `bun build` are Bun's own commands, not the scripts.
    if (name !== undefined) return [await packageManager(project, folder), "run", name];
    return kind === "typecheck" && (await isSingleTypeScriptProject(project, folder)) ? ["tsc", "--noEmit"] : undefined;
  },
};

/** Plain tsc checks nothing in a config made of references, and the wrong files in a workspace root or a framework. */
async function isSingleTypeScriptProject(project: ProjectFiles, folder: string): Promise<boolean> {
  const config = await readText(project, folder, "tsconfig.json");
  const manifest = (await readText(project, folder, "package.json")) ?? "";
  if (config === undefined || config.includes('"references"') || findFile(project, folder, "pnpm-workspace.yaml"))
    return false;
  return manifest.includes('"typescript"') && !/"(?:workspaces|vue|svelte|astro|nuxt)"\s*:/.test(manifest);
}

const golangciConfigs = ["yml", "yaml", "toml", "json"].map((extension) => `.golangci.${extension}`);

const go: Ecosystem = {
  isProject: (project, folder) => findFile(project, folder, "go.mod") !== undefined,
  async command(kind, project, folder) {
    if (kind === "test") return ["go", "test", "./..."];
    if (kind !== "lint") return ["go", "build", "./..."];
    const configured = foldersUp(folder).some((above) => findFile(project, above, ...golangciConfigs));
    return configured ? ["golangci-lint", "run", "./..."] : ["go", "vet", "./..."];
  },
};

const cargoCommands: Record<CheckKind, string> = { test: "test", build: "build", typecheck: "check", lint: "clippy" };

const cargo: Ecosystem = {
  isProject: (project, folder) => findFile(project, folder, "Cargo.toml") !== undefined,
  command: async (kind) => ["cargo", cargoCommands[kind], "--offline"],
};

export const ecosystems: Ecosystem[] = [javascript, go, cargo, { isProject: isPythonProject, command: pythonCommand }];
