import * as z from "zod/mini";
import { findFile, foldersUp, readManifest } from "./manifests.ts";
import type { ProjectFiles } from "./project-files.ts";
import type { Task, TaskRunner } from "./task.ts";

const PackageJson = z.object({
  scripts: z.optional(z.record(z.string(), z.unknown())),
  packageManager: z.catch(z.optional(z.string()), undefined),
});

export const lockfiles = {
  pnpm: ["pnpm-lock.yaml", "pnpm-workspace.yaml"],
  bun: ["bun.lock", "bun.lockb"],
  yarn: ["yarn.lock"],
  npm: ["package-lock.json", "npm-shrinkwrap.json"],
};

export const npm: TaskRunner = {
  call: ["npm", "run"],
  searchesUp: true,
  async tasksIn(project, folder) {
    if (!findFile(project, folder, "package.json")) return undefined;
    const manifest = await readManifest(project, folder, "package.json", PackageJson);
    const scripts = new Map(Object.entries(manifest?.scripts ?? {}));
    const tasks = new Map<string, Task>();
    for (const [name, script] of scripts) {
      if (typeof script !== "string") continue;
      const steps = [scripts.get(`pre${name}`), script, scripts.get(`post${name}`)];
      tasks.set(name, { before: [], commands: steps.filter((step) => typeof step === "string"), after: [] });
    }
    return tasks;
  },
};

/** The package manager that the nearest `packageManager` field or lockfile names. */
export async function packageManager(project: ProjectFiles, start: string): Promise<string> {
  for (const folder of foldersUp(start)) {
    const declared = (await readManifest(project, folder, "package.json", PackageJson))?.packageManager?.split("@")[0];
    if (declared !== undefined && Object.hasOwn(lockfiles, declared)) return declared;
    const locked = Object.entries(lockfiles).find(([, names]) => findFile(project, folder, ...names));
    if (locked) return locked[0];
  }
  return "npm";
}
