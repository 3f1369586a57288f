import { readFileSync, readlinkSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { dirname, isAbsolute, join, relative, resolve } from "node:path";
import { isWithin } from "@crossexamine/core";
import { escapeRegExp } from "@crossexamine/core/internal";
import { toolchains } from "@crossexamine/ecosystems";
import { realPathOf, statOf } from "@crossexamine/ecosystems/kit";
import { splitRecords } from "../git/run-git.ts";
import type { Carried } from "../snapshot/snapshot.ts";
import { fileTool } from "./files.ts";

const largestScript = 256 * 1024;

/** Replaces the folders, wherever one stands in a text as a whole path or as the start of one. */
export function pathReplacer(folders: string[], replacement: string): (text: string) => string {
  const longestFirst = folders.toSorted((a, b) => b.length - a.length);
  const choices = longestFirst.map((folder) => escapeRegExp(folder)).join("|");
  const pattern = new RegExp(`(?<![\\w.-])(?:${choices})(?![\\w.-])`, "g");
  return (text) => text.replace(pattern, () => replacement);
}

function repointLink(link: string, root: string, copy: string): void {
  const target = readlinkSync(link);
  if (!isAbsolute(target) && isWithin(resolve(dirname(link), target), copy)) return;
  // Where the link led in the live tree: back into the repository, or to a neighbour.
  const meant = resolve(root, relative(copy, dirname(link)), target);
  const inside = [meant, realPathOf(meant) ?? meant].find((path) => isWithin(path, root));
  const wanted = inside ? relative(dirname(link), join(copy, relative(root, inside))) || "." : meant;
  if (wanted === target) return;
  rmSync(link);
  symlinkSync(wanted, link);
}

function rewrite(file: string, replace: (text: string) => string): void {
  const stats = statOf(file);
  if (!stats?.isFile() || stats.size > largestScript || realPathOf(file) !== file) return;
  const text = readFileSync(file, "utf8");
  const replaced = replace(text);
  if (replaced === text || text.includes("\0")) return;
  rmSync(file);
  writeFileSync(file, replaced, { mode: stats.mode });
}

interface Move {
  root: string;
  copy: string;
  dependencies: Carried[];
  /** Where the copy lay during the last run, if its clones are reused. */
  formerPlace?: string;
}

/** Makes whatever leads into the live checkout lead into the copy. */
export async function repoint({ root, copy, dependencies, formerPlace }: Move, signal?: AbortSignal): Promise<void> {
  // Repointed links are relative, so those in reused clones are right already.
  const reused = formerPlace ? dependencies.map(({ path }) => join(copy, path).replace(/[\\*?[]/g, "\\$&")) : [];
  const skipped = reused.flatMap((folder) => ["-path", folder, "-prune", "-o"]);
  const links = splitRecords(await fileTool(["find", copy, ...skipped, "-type", "l", "-print0"], signal));
  for (const link of links) repointLink(link, root, copy);

  for (const { path, source } of dependencies) {
    const intoCopy = pathReplacer([formerPlace ?? root], copy);
    // A linked environment names its real place in its scripts.
    const intoClone = source === join(root, path) ? String : pathReplacer([source], join(copy, path));
    for (const file of toolchains.filesWithPaths(join(copy, path))) rewrite(file, (text) => intoClone(intoCopy(text)));
  }
}

/** Makes what was built in another copy name this one. */
export function repointOutput(copy: string, output: Carried[]): void {
  for (const { path, builtAt } of output) {
    if (!builtAt) continue;
    for (const file of toolchains.filesWithPaths(join(copy, path))) rewrite(file, pathReplacer([builtAt], copy));
  }
}

/** Makes what was installed in `copy` look as if it had been installed at `root`. */
export async function readdress(copy: string, paths: string[], root: string, signal?: AbortSignal): Promise<void> {
  await repoint({ root: copy, copy, dependencies: [] }, signal);
  for (const file of paths.flatMap((path) => toolchains.filesWithPaths(join(copy, path))))
    rewrite(file, pathReplacer([copy], root));
}
