import * as z from "zod/mini";
import type { ProjectFiles } from "../contract/project.ts";
import type { Task } from "../contract/tasks.ts";
import { findFile, foldersUp, readManifest } from "../files/project.ts";

/** An entry that is not text is dropped, and the others still count. */
const Texts = z.catch(
  z.pipe(
    z.record(z.string(), z.unknown()),
    z.transform((table) =>
      Object.fromEntries(
        Object.entries(table).filter((entry): entry is [string, string] => typeof entry[1] === "string"),
      ),
    ),
  ),
  {},
);
const Text = z.catch(z.optional(z.string()), undefined);

const PackageJson = z.looseObject({
  name: Text,
  packageManager: Text,
  scripts: Texts,
  dependencies: Texts,
  devDependencies: Texts,
  optionalDependencies: Texts,
  peerDependencies: Texts,
});
export type PackageJson = z.infer<typeof PackageJson>;

/** A field of the wrong type reads as absent. Fields that are not named here are kept as they are. */
export const readPackageJson = (project: ProjectFiles, folder: string): Promise<PackageJson | undefined> =>
  readManifest(project, folder, "package.json", PackageJson);

/** The version ranges of every kind of dependency, by name. */
export const rangesOf = (manifest: PackageJson): Record<string, string> => ({
  ...manifest.peerDependencies,
  ...manifest.optionalDependencies,
  ...manifest.devDependencies,
  ...manifest.dependencies,
});

/** The files that show which package manager a project uses. */
export const managerFiles = {
  pnpm: ["pnpm-lock.yaml", "pnpm-workspace.yaml"],
  bun: ["bun.lock", "bun.lockb"],
  yarn: ["yarn.lock"],
  npm: ["package-lock.json", "npm-shrinkwrap.json"],
};

export const lockfiles = Object.values(managerFiles)
  .flat()
  .filter((name) => name !== "pnpm-workspace.yaml");

export async function scriptsIn(project: ProjectFiles, folder: string): Promise<Map<string, Task> | undefined> {
  if (!findFile(project, folder, "package.json")) return undefined;
  const scripts = new Map(Object.entries((await readPackageJson(project, folder))?.scripts ?? {}));
  const tasks = new Map<string, Task>();
  for (const [name, script] of scripts) {
    const steps = [scripts.get(`pre${name}`), script, scripts.get(`post${name}`)];
    tasks.set(name, { before: [], commands: steps.filter((step) => step !== undefined), after: [] });
  }
  return tasks;
}

/** The package manager that the `packageManager` field in exactly this folder names. */
export async function declaredManager(project: ProjectFiles, folder: string): Promise<string | undefined> {
  const declared = (await readPackageJson(project, folder))?.packageManager?.split("@")[0];
  return declared !== undefined && Object.hasOwn(managerFiles, declared) ? declared : undefined;
}

/** The package manager that the nearest `packageManager` field or lockfile names. */
export async function packageManager(project: ProjectFiles, start: string): Promise<string> {
  for (const folder of foldersUp(start)) {
    const declared = await declaredManager(project, folder);
    if (declared) return declared;
    const locked = Object.entries(managerFiles).find(([, names]) => findFile(project, folder, ...names));
    if (locked) return locked[0];
  }
  return "npm";
}
