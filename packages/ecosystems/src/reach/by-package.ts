// For a language that is compiled package by package, the manifests say what depends on what.
import { posix } from "node:path";
import type { Reach, ReachCall } from "../contract/reach.ts";
import { foldersUp } from "../files/project.ts";
import { spread } from "./spread.ts";

/** Ties a file to no other by its imports. */
export const withoutImports: Reach["linker"] = async () => (path) => ({ names: [path], imports: [path] });

/** By its folder from the root, the folders of the packages that each one depends on. */
export type Dependencies = ReadonlyMap<string, readonly string[]>;

/** The packages, and all that they depend on. */
export const withDependencies = (folders: Iterable<string>, dependencies: Dependencies): string[] =>
  spread(folders, (folder) => dependencies.get(folder) ?? []);

/**
 * The packages that hold a reached file, or depend on one that does. `isOwn` says whether a file serves only its own
 * package, as its tests do. Undefined if a reached file of code lies in no package.
 */
export function packagesReached(
  { reached, cwd, textOf }: ReachCall,
  dependencies: Dependencies,
  isOwn: (path: string, folder: string) => boolean,
): { byCode: Set<string>; byAny: Set<string> } | undefined {
  const [shared, own]: [string[], string[]] = [[], []];
  for (const file of reached) {
    const path = posix.join(cwd, file);
    const folder = foldersUp(posix.dirname(path)).find((above) => dependencies.has(above));
    if (folder === undefined && textOf(file)) return undefined;
    if (folder !== undefined) (isOwn(posix.relative(folder, path), folder) ? own : shared).push(folder);
  }
  const dependents = (folder: string) =>
    [...dependencies].filter(([, used]) => used.includes(folder)).map(([user]) => user);
  const byCode = new Set(spread(shared, dependents));
  return { byCode, byAny: new Set([...byCode, ...own]) };
}
