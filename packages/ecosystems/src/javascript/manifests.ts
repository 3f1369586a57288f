import type { Manifests } from "../contract/manifests.ts";
import type { ProjectFiles } from "../contract/project.ts";
import { findFile, readText } from "../files/project.ts";
import { lockfiles, rangesOf, readPackageJson } from "./package-json.ts";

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
  names: ["package.json"],
  lockfiles,
  toolSettings: /(?:jest|vitest|vite|babel)\.config\.\w+/,
  command: async (kind, project, folder) =>
    kind === "typecheck" && (await isSingleTypeScriptProject(project, folder)) ? ["tsc", "--noEmit"] : undefined,
  async packageIn(project, folder) {
    const manifest = await readPackageJson(project, folder);
    return manifest && { name: manifest.name, dependencies: Object.keys(rangesOf(manifest)) };
  },
};
