import { readdirSync, readFileSync, realpathSync, statSync } from "node:fs";
import { join, relative, resolve } from "node:path";
import { InputError } from "@crossexamine/core";
import { decodeForSearch } from "@crossexamine/core/internal";
import { alwaysIgnored } from "@crossexamine/ecosystems/names";
import { listSnapshotFiles, type Repository, readSnapshotBytes, type Snapshot } from "@crossexamine/verifier";
import { runGit } from "@crossexamine/verifier/internal";
import { attempt } from "./attempt.ts";
import { remembered } from "./batch.ts";
import { FileIndex } from "./file-index.ts";
import { historyOf } from "./history.ts";
import { ignoreTest } from "./ignores.ts";
import { readInstructionFile } from "./instruction-file.ts";
import { folderOf, isOutside, joinPath, nameOf } from "./paths.ts";
import type { Project } from "./project.ts";
import { grepInFolder, grepInSnapshot, nameSearchWith, searchWith } from "./search.ts";

const largestManifest = 8 * 1024 * 1024;
const mostUnmanagedFiles = 200_000;

function readSmallFile(path: string): string | undefined {
  const stats = attempt(() => statSync(path, { throwIfNoEntry: false }));
  return stats?.isFile() && stats.size <= largestManifest
    ? attempt(() => decodeForSearch(readFileSync(path)))
    : undefined;
}

/** Tracked and untracked files that are there or, in a sparse checkout, would be. */
async function listManaged(repository: Repository, signal?: AbortSignal): Promise<string[]> {
  const args = ["ls-files", "-z", "-t", "--cached", "--deleted", "--others", "--exclude-standard"];
  const { ok, stdout, stderr } = await runGit(args, { cwd: repository.root, signal });
  if (!ok) throw new InputError(`Git cannot list the files: ${stderr.trim()}`, "Check that `git status` works.");
  const files = new Set<string>();
  for (const record of stdout.split("\0").slice(0, -1)) {
    const path = record.endsWith("/") ? record.slice(2, -1) : record.slice(2);
    if (record.startsWith("R")) files.delete(path);
    else files.add(path);
  }
  return [...files];
}

function listUnmanaged(root: string, isIgnored: (path: string) => boolean): string[] {
  const files: string[] = [];
  const folders = ["."];
  const skipped = [".git", ...alwaysIgnored];
  for (const folder of folders) {
    for (const entry of attempt(() => readdirSync(join(root, folder), { withFileTypes: true })) ?? []) {
      const path = joinPath(folder, entry.name);
      if (skipped.includes(entry.name) || isIgnored(path)) continue;
      (entry.isDirectory() ? folders : files).push(path);
    }
    if (files.length > mostUnmanagedFiles) {
      throw new InputError(`${root} is no repository and holds over 200,000 files`, "Name the project's own folder.");
    }
  }
  return files;
}

/** The working tree of a repository, or a plain folder. */
export async function openProject(place: Repository | string, signal?: AbortSignal): Promise<Project> {
  const repository = typeof place === "string" ? undefined : place;
  const root = typeof place === "string" ? realpathSync(place) : place.root;
  const ownRules = repository && readSmallFile(join(repository.commonDir, "info/exclude"));
  const isIgnored = ignoreTest((folder) =>
    [folder === "." ? ownRules : "", readSmallFile(join(root, folder, ".gitignore"))].join("\n"),
  );
  const index = new FileIndex(repository ? await listManaged(repository, signal) : listUnmanaged(root, isIgnored));

  // Names are compared with the folder's listing, since some file systems ignore letter case.
  const namesIn = remembered((folder) => new Set(attempt(() => readdirSync(join(root, folder)))));
  const isOnDisk = (path: string): boolean =>
    path === "." || (isOnDisk(folderOf(path)) && namesIn(folderOf(path)).has(nameOf(path)));

  function realPath(path: string): string | undefined {
    const real = attempt(() => realpathSync(resolve(root, path)));
    return real === undefined || isOutside(relative(root, real)) ? real : joinPath(relative(root, real));
  }

  const grep = grepInFolder(root, repository !== undefined, signal);
  return {
    root,
    repository,
    index,
    paths: index.files,
    history: historyOf(repository, signal),
    read: remembered(async (path) => (isOutside(realPath(path) ?? "/") ? undefined : readSmallFile(join(root, path)))),
    readInstructions: async (path) => readInstructionFile(resolve(root, path), path)?.text,
    realPath,
    hasUnlisted: (path) => !isOutside(path) && !index.has(path) && isOnDisk(path),
    isIgnored,
    search: searchWith(grep),
    linesNaming: nameSearchWith(grep),
  };
}

/** The project with the files of an earlier snapshot. Its history and its search for words stay today's. */
export async function projectAt(project: Project, snapshot: Snapshot): Promise<Project> {
  const index = new FileIndex(await listSnapshotFiles(snapshot));
  const read = remembered(async (path) => {
    const bytes = await readSnapshotBytes(snapshot, path);
    return bytes && decodeForSearch(bytes);
  });
  const realPath = (path: string) => project.realPath(path) ?? (index.has(path) ? path : undefined);
  const readInstructions = (path: string) => (index.has(path) ? read(path) : project.readInstructions(path));
  const readIfOld = async (path: string) =>
    project.index.has(path) && !index.has(path) ? undefined : readInstructions(path);
  const linesNaming = nameSearchWith(grepInSnapshot(snapshot));
  return { ...project, index, paths: index.files, read, readInstructions: readIfOld, realPath, linesNaming };
}

/** A copy of the project in which some instruction files have other text. Nothing is written. */
export function projectWith(project: Project, texts: ReadonlyMap<string, string>): Project {
  return { ...project, readInstructions: async (path) => texts.get(path) ?? project.readInstructions(path) };
}
