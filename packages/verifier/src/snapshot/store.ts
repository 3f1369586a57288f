import { copyFileSync, existsSync, mkdirSync, renameSync, statSync, utimesSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { unsearchedFolder } from "@crossexamine/ecosystems/names";
import { DiskError, withTempDir } from "@crossexamine/watchdog";
import { diskError } from "@crossexamine/watchdog/internal";
import { git } from "../git/git.ts";
import type { Repository } from "../git/repository.ts";
import { type GitOptions, runGit } from "../git/run-git.ts";
import { mendStore } from "./debris.ts";
import { gitFailure, type Snapshot, SnapshotError } from "./snapshot.ts";

/**
 * The store is a git folder of its own. It has its own copy of every object, so nothing done in the user's repository
 * can harm it, and it reads none of the user's settings, so it knows no filter.
 */
export const storeOf = (repository: Repository): string => join(repository.stateDir, "snapshots");

/** One ref per snapshot keeps its objects. The file's time says when the snapshot was last used. */
export const refsOf = (repository: Repository): string => join(storeOf(repository), "refs", "snapshots");

export const indexesOf = (repository: Repository): string => join(storeOf(repository), "indexes");

/** Keeps the index's own time, by which git notices a file that changed in the second it was indexed. */
export function copyIndex(from: string, to: string): void {
  const { atime, mtime } = statSync(from);
  copyFileSync(from, to);
  utimesSync(to, atime, mtime);
}

/** Outranks every .gitattributes, so that bytes go in and come out unchanged. */
export const verbatimAttributes = "* -text -eol -filter -ident -working-tree-encoding\n";

const storeConfig = (objectFormat: string) => `[core]
repositoryFormatVersion = 1
compression = 1
[extensions]
objectFormat = ${objectFormat}
[index]
skipHash = true
`;

/** Holds copies of the project's files. Under another name, a test runner would run the tests of every copy. */
export const copiesIn = (stateDir: string): string => join(stateDir, unsearchedFolder);

export const scratchIn = (stateDir: string): string => join(copiesIn(stateDir), "scratch");

const asSnapshotError = (cause: DiskError) => new SnapshotError(cause.message, cause.remedy, { cause });

/** A temporary folder from which files can be renamed into the state folder. */
export async function withScratch<T>(repository: Repository, work: (folder: string) => T | Promise<T>): Promise<T> {
  const parent = scratchIn(repository.stateDir);
  try {
    mkdirSync(parent, { recursive: true, mode: 0o700 });
  } catch (error) {
    throw asSnapshotError(diskError(repository.stateDir, error));
  }
  return withTempDir(work, parent).catch((error) => {
    throw error instanceof DiskError ? asSnapshotError(error) : error;
  });
}

export async function ensureStore(repository: Repository): Promise<void> {
  const store = storeOf(repository);
  if (existsSync(store)) return;
  const format = await git(repository, ["rev-parse", "--show-object-format"]);
  if (!format.ok) throw gitFailure(format.stderr, "Check that `git status` works in the repository.");
  await withScratch(repository, (scratch) => {
    const draft = join(scratch, "store");
    for (const folder of ["objects/pack", "refs/snapshots", "info", "indexes"]) {
      mkdirSync(join(draft, folder), { recursive: true, mode: 0o700 });
    }
    writeFileSync(join(draft, "HEAD"), "ref: refs/heads/none\n");
    writeFileSync(join(draft, "config"), storeConfig(format.stdout.trim()));
    writeFileSync(join(draft, "info", "attributes"), verbatimAttributes);
    try {
      renameSync(draft, store);
    } catch (error) {
      // Another process may have been first.
      if (!existsSync(store)) throw error;
    }
  });
}

export interface StoreCall extends GitOptions {
  indexFile?: string;
  workTree?: string;
  config?: Record<string, string>;
  /** Lets this one call read the user's objects. */
  borrowObjects?: boolean;
  /** New objects go into this folder, and the store is only read. */
  objectsIn?: string;
}

/** Runs git on the store and returns its output. */
export async function storeGit(repository: Repository, args: readonly string[], call: StoreCall = {}): Promise<string> {
  const store = storeOf(repository);
  const { indexFile, workTree, borrowObjects, objectsIn, ...rest } = call;
  const env = {
    GIT_DIR: store,
    GIT_CONFIG_GLOBAL: "/dev/null",
    GIT_CONFIG_NOSYSTEM: "1",
    ...(indexFile && { GIT_INDEX_FILE: indexFile }),
    ...(workTree && { GIT_WORK_TREE: workTree }),
    // Quoted, since a colon would otherwise divide the path.
    ...(borrowObjects && { GIT_ALTERNATE_OBJECT_DIRECTORIES: JSON.stringify(join(repository.commonDir, "objects")) }),
    ...(objectsIn && {
      GIT_OBJECT_DIRECTORY: objectsIn,
      GIT_ALTERNATE_OBJECT_DIRECTORIES: JSON.stringify(join(store, "objects")),
    }),
  };
  const result = await runGit(args, { ...rest, cwd: workTree ?? store, env });
  if (result.ok) return result.stdout;
  mendStore(store, result.stderr);
  throw gitFailure(result.stderr, `Check the free disk space and the file's permissions, or delete ${store}.`);
}

/** Starts or renews a tree's retention period. */
export function keepTree(repository: Repository, tree: string, scratch: string): Snapshot {
  if (!renewTree(repository, tree)) {
    writeFileSync(join(scratch, "ref"), `${tree}\n`);
    renameSync(join(scratch, "ref"), join(refsOf(repository), tree));
  }
  return { repository, tree };
}

/** False if the store does not have the tree. */
export const renewTree = (repository: Repository, tree: string): boolean => touch(join(refsOf(repository), tree));

export function touch(path: string): boolean {
  try {
    const now = new Date();
    utimesSync(path, now, now);
    return true;
  } catch {
    return false;
  }
}
