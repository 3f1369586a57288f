import { posix } from "node:path";
import type { ProjectFiles } from "../contract/project.ts";
import { findFile, foldersUp } from "../files/project.ts";

/** The nearest folder, from this one upwards, that has a file of this name. */
export const nearestWith = (project: ProjectFiles, folder: string, name: string): string | undefined =>
  foldersUp(folder).find((above) => findFile(project, above, name));

const sampleFolder = /(?:^|\/)(?:testdata|fixtures?|__fixtures__|templates?|vendor)\//;

/** The folders with such a file that the paths belong to. Samples that tests read are no packages of the project. */
export function ownersOf(project: ProjectFiles, paths: readonly string[], name: string): string[] {
  const owners = new Set(paths.flatMap((path) => nearestWith(project, posix.dirname(path), name) ?? []));
  return [...owners].filter((folder) => !sampleFolder.test(`${folder}/`));
}

/** The folder that holds all that a pattern matches: its path up to the first part with a wildcard. */
export function fixedPartOf(pattern: string): string {
  const parts = pattern.split("/");
  const wild = parts.findIndex((part) => /[*?]/.test(part));
  return wild === -1 ? pattern : parts.slice(0, wild).join("/");
}
