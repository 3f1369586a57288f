import { existsSync } from "node:fs";
import { basename, join } from "node:path";
import { isWithin } from "@crossexamine/core";
import { toolchains } from "@crossexamine/ecosystems";
import { pathsIn, realPathOf, statOf, textOf } from "@crossexamine/ecosystems/kit";
import { locationOf } from "../git/git.ts";
import type { Repository } from "../git/repository.ts";
import type { Carried } from "../snapshot/snapshot.ts";
import { listFiles } from "../snapshot/working-files.ts";
import { digestOf, fileTool, isRealFolder } from "./files.ts";
import { isGeneratedSource } from "./ignored-files.ts";

export interface Ignored {
  dependencies: Carried[];
  /** Folders in which a tool itself judges what is up to date. */
  buildCaches: Carried[];
  /** Candidates only: `chooseOutput` decides which are up to date. */
  output: Carried[];
  /** All else. It stays out of the copy, since that is where secrets live. */
  hidden: string[];
}

async function listIgnored(root: string, signal?: AbortSignal, env?: Record<string, string>): Promise<string[]> {
  const ignored = await listFiles(root, ["--others", "--ignored", "--directory"], { signal, env });
  const submodules = [...(textOf(join(root, ".gitmodules")) ?? "").matchAll(/^[ \t]*path[ \t]*=[ \t]*(\S(?:.*\S)?)/gm)]
    .map(([, path = ""]) => path)
    .filter((path) => join(root, path).startsWith(`${root}/`) && isRealFolder(root, path))
    .filter((path) => existsSync(join(root, path, ".git")) && join(root, path) !== `${root}/`);
  const nested = submodules.map(async (path) => {
    return (await listIgnored(join(root, path), signal)).map((inner) => join(path, inner));
  });
  return [...ignored, ...(await Promise.all(nested)).flat()];
}

/** Sorts what git ignores. */
export async function findIgnored(repository: Repository, signal?: AbortSignal): Promise<Ignored> {
  const { root } = repository;
  const found: Ignored = { dependencies: [], buildCaches: [], output: [], hidden: [] };
  const listing = await listIgnored(root, signal, locationOf(repository));
  let taken: string | undefined;
  for (const [index, listed] of listing.entries()) {
    const path = listed.replace(/\/$/, "");
    if (taken && isWithin(path, taken)) continue;
    const source = realPathOf(join(root, path));
    const known = source && toolchains.kindOfIgnored(join(root, path), source);
    const kind = known || (isGeneratedSource(root, path) ? "output" : undefined);
    if (!source || !kind) {
      // Git also lists a folder that no rule names, if all in it is ignored. Its contents then follow.
      if (!listing[index + 1]?.startsWith(`${path}/`)) found.hidden.push(path);
      continue;
    }
    found[kind].push({ path, source, stamp: digestOf(installationState(source)) });
    taken = path;
  }
  return found;
}

/** Installers replace a package's folder or rewrite their own record. */
function installationState(source: string): string[] {
  if (!statOf(source)?.isDirectory()) return [`${statOf(source)?.ctimeMs}`];
  const scratchNames = toolchains.list("scratchNames");
  return [source, ...toolchains.packageLists(source)]
    .flatMap(pathsIn)
    .filter((path) => !scratchNames.includes(basename(path)))
    .map((path) => (toolchains.changesWithUse(path) ? path : `${path} ${statOf(path)?.ctimeMs}`));
}

/** Whether a file among the dependencies was written after `mark` was. A stamp shows only what an installer does. */
export async function wereEditedAfter(mark: string, dependencies: Carried[], signal?: AbortSignal): Promise<boolean> {
  if (dependencies.length === 0) return false;
  const skipped = toolchains.list("scratchNames").flatMap((name) => ["-name", name, "-prune", "-o"]);
  const newer = ["-type", "f", "-newer", mark, "-print", "-quit"];
  const found = fileTool(["find", ...dependencies.map(({ source }) => source), ...skipped, ...newer], signal);
  return (await found.catch(() => "unknown")) !== "";
}
