import { posix } from "node:path";
import type { Manifests } from "../contract/manifests.ts";
import type { ProjectFiles } from "../contract/project.ts";
import { findFile, readText } from "../files/project.ts";
import { hasVersion } from "../files/requirements.ts";
import { denoCommand, denoFiles, importedPackages, readDenoJson } from "./deno.ts";
import { managers } from "./managers.ts";
import { nxCommand } from "./nx.ts";
import { declaredManager, lockfiles, rangesOf, readPackageJson } from "./package-json.ts";

const frameworks = ["vue", "svelte", "astro", "nuxt"];

/** Plain tsc checks nothing in a config made of references, and the wrong files in a workspace root or a framework. */
async function isSingleTypeScriptProject(project: ProjectFiles, folder: string): Promise<boolean> {
  const config = await readText(project, folder, "tsconfig.json");
  const manifest = await readPackageJson(project, folder);
  if (!manifest || config === undefined || config.includes('"references"')) return false;
  if (manifest.workspaces || findFile(project, folder, "pnpm-workspace.yaml")) return false;
  const ranges = rangesOf(manifest);
  return "typescript" in ranges && !frameworks.some((name) => name in ranges);
}

export const manifests: Manifests = {
  names: ["package.json", ...denoFiles],
  lockfiles,
  toolSettings: /(?:jest|vitest|vite|babel)\.config\.\w+/,
  async command(kind, project, folder) {
    if (kind === "typecheck" && (await isSingleTypeScriptProject(project, folder))) return ["tsc", "--noEmit"];
    return (await nxCommand(kind, project, folder)) ?? denoCommand(kind, project, folder);
  },
  async packageIn(project, folder) {
    const [manifest, deno] = await Promise.all([readPackageJson(project, folder), readDenoJson(project, folder)]);
    if (!manifest && !deno) return undefined;
    const { name = deno?.name, dependencies, devDependencies, peerDependencies, optionalDependencies } = manifest ?? {};
    const all = { ...dependencies, ...devDependencies, ...peerDependencies, ...optionalDependencies };
    return { name, dependencies: [...Object.keys(all), ...importedPackages(deno?.imports)] };
  },
  declaredOn(line) {
    const name = /^\s*"((?:[\w./-]*@){0,2}[\w./-]+)"(?:\s*:\s*"(?:[\^~><=*\d]|\w+:)|,?$)/.exec(line)?.[1];
    return name === undefined ? undefined : { name, isCertain: hasVersion(line) || line.includes('"catalog:') };
  },
  managers,
  async managerNamedIn(project, folder) {
    const manager = await declaredManager(project, folder);
    return manager === undefined ? undefined : { manager, file: posix.join(folder, "package.json") };
  },
};
