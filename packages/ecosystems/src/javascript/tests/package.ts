import { dirname, join } from "node:path";
import type { Project } from "../../contract/tests.ts";
import { foldersUp } from "../../files/project.ts";
import { readSteps } from "../../shell/read-steps.ts";
import { rangesOf, readPackageJson } from "../package-json.ts";
import { moduleFolders } from "../toolchain.ts";

export interface Package {
  folder: string;
  /** The commands of its test scripts, split into words; those of `test` itself come first. */
  testCommands: string[][];
  dependencies: string[];
}

const commandsOf = (script = "") =>
  (readSteps(script) ?? []).map(({ env, argv }) => [...Object.entries(env).map((pair) => pair.join("=")), ...argv]);

/** The packages that hold a path, from the nearest outwards. */
export async function packagesAbove(project: Project, path: string): Promise<Package[]> {
  const packages: Package[] = [];
  for (const folder of foldersUp(dirname(path))) {
    const manifest = await readPackageJson(project, folder);
    if (!manifest) continue;
    const { scripts } = manifest;
    const names = Object.keys(scripts).filter((name) => /test|unit|mocha|jest/.test(name));
    const testCommands = names.sort((a, b) => a.length - b.length).flatMap((name) => commandsOf(scripts[name]));
    const used = Object.keys(rangesOf(manifest));
    packages.push({ folder, testCommands, dependencies: used });
  }
  return packages;
}

/** The installed program, or else its bare name for PATH to find. */
export function programFor({ root, isInstalled }: Project, path: string, name: string): string {
  const installed = moduleFolders(dirname(join(root, path))).map((folder) => join(folder, ".bin", name));
  return installed.find(isInstalled) ?? name;
}

/** The flags of a script's command that say how to load tests. */
export function flagsOf(words: readonly string[], withValue: readonly string[], switches?: RegExp): string[] {
  return words.flatMap((word, index) => {
    const value = words[index + 1];
    if (withValue.includes(word) && value !== undefined) return [word, value];
    return withValue.some((flag) => word.startsWith(`${flag}=`)) || switches?.test(word) ? word : [];
  });
}
