import { join } from "node:path";
import * as z from "zod/mini";
import { foldersAbove } from "../project.ts";
import { parseJson } from "../records.ts";
import type { Project } from "../runner.ts";

const Table = z.optional(z.record(z.string(), z.unknown()));
const Manifest = z.object({ scripts: Table, dependencies: Table, devDependencies: Table });

export interface Package {
  folder: string;
  /** The commands of its test scripts, split into words; those of `test` itself come first. */
  testCommands: string[][];
  dependencies: string[];
  hasBuildScript: boolean;
}

const wordsOf = (command: string) =>
  (command.match(/"[^"]*"|'[^']*'|\S+/g) ?? []).map((word) => word.replace(/["']/g, ""));

/** The packages that hold a path, from the nearest outwards. */
export async function packagesAbove(project: Project, path: string): Promise<Package[]> {
  const packages: Package[] = [];
  for (const folder of foldersAbove(path)) {
    const manifest = parseJson((await project.read(join(folder, "package.json"))) ?? "", Manifest);
    if (!manifest) continue;
    const { scripts = {}, dependencies, devDependencies } = manifest;
    const names = Object.keys(scripts).filter((name) => /test|unit|mocha|jest/.test(name));
    const testCommands = names
      .sort((a, b) => a.length - b.length)
      .flatMap((name) => String(scripts[name]).split(/&&|\|\||;/))
      .map(wordsOf);
    const used = Object.keys({ ...dependencies, ...devDependencies });
    packages.push({ folder, testCommands, dependencies: used, hasBuildScript: "build" in scripts });
  }
  return packages;
}

/** The installed program, or else its bare name for PATH to find. */
export function programFor({ root, isInstalled }: Project, path: string, name: string): string {
  const installed = foldersAbove(join(root, path)).map((folder) => join(folder, "node_modules", ".bin", name));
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
