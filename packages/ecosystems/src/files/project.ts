import { posix } from "node:path";
import { parse as parseToml } from "smol-toml";
import type * as z from "zod/mini";
import type { Manifests } from "../contract/manifests.ts";
import type { ProjectFiles } from "../contract/project.ts";

/** The folder and each one above it, ending with the root. Empty for a folder outside the project. */
export function foldersUp(folder: string): string[] {
  const start = posix.join(folder, ".").replace(/\/$/, "");
  if (start === "" || start.startsWith("/") || start.split("/")[0] === "..") return [];
  return start === "." ? ["."] : [start, ...foldersUp(posix.dirname(start))];
}

/** The path of the first of these files that the folder has. */
export function findFile(project: ProjectFiles, folder: string, ...names: string[]): string | undefined {
  return names.map((name) => posix.join(folder, name)).find((path) => project.paths.has(path));
}

export async function readText(project: ProjectFiles, folder: string, ...names: string[]): Promise<string | undefined> {
  const path = findFile(project, folder, ...names);
  const text = path === undefined ? undefined : await project.read(path);
  return text?.replace(/^\uFEFF/, "").replaceAll("\r\n", "\n");
}

/** A JSON or TOML manifest. One that is absent, malformed or of another shape is undefined. */
export async function readManifest<T>(
  project: ProjectFiles,
  folder: string,
  name: string,
  shape: z.ZodMiniType<T>,
): Promise<T | undefined> {
  const text = await readText(project, folder, name);
  if (text === undefined) return undefined;
  try {
    return shape.parse(name.endsWith(".json") ? JSON.parse(text) : parseToml(text));
  } catch {
    return undefined;
  }
}

/** The paths below a folder, relative to it. */
export function pathsBelow(project: ProjectFiles, folder: string): string[] {
  const prefix = folder === "." ? "" : `${folder}/`;
  return [...project.paths].filter((path) => path.startsWith(prefix)).map((path) => path.slice(prefix.length));
}

/** The nearest folder above the path that has one of the files, or else the root. */
export function folderWith(project: ProjectFiles, path: string, names: readonly string[]): string {
  return foldersUp(posix.dirname(path)).find((folder) => findFile(project, folder, ...names)) ?? ".";
}

export const present = ({ paths }: ProjectFiles, ...names: string[]): string[] =>
  names.filter((name) => paths.has(name));

export const matching = ({ paths }: ProjectFiles, pattern: RegExp): string[] =>
  [...paths].filter((path) => pattern.test(path));

const byEnding = new WeakMap<ReadonlySet<string>, Map<string, string[]>>();

/** The project's paths with this ending. They are asked for once for each folder, and looked for only once. */
export function pathsEndingWith({ paths }: ProjectFiles, ending: string): string[] {
  const known = byEnding.get(paths) ?? new Map<string, string[]>();
  const found = known.get(ending) ?? [...paths].filter((path) => path.endsWith(ending)).sort();
  byEnding.set(paths, known.set(ending, found));
  return found;
}

/** The files in exactly this folder that have one of the extensions. */
export const filesOfType = (project: ProjectFiles, folder: string, extensions: readonly string[]): string[] =>
  extensions.flatMap((each) => pathsEndingWith(project, `.${each}`)).filter((path) => posix.dirname(path) === folder);

/** The path of the first of an ecosystem's manifests that the folder has. */
export const manifestIn = (project: ProjectFiles, folder: string, manifests?: Manifests): string | undefined =>
  findFile(project, folder, ...(manifests?.names ?? [])) ??
  filesOfType(project, folder, manifests?.extensions ?? [])[0];
