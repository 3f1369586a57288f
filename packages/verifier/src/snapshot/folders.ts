import { mkdirSync, realpathSync, statSync } from "node:fs";
import { join } from "node:path";
import { InputError } from "@crossexamine/core";
import { toolchains } from "@crossexamine/ecosystems";
import { removeTree, withTempDir } from "@crossexamine/watchdog";
import type { Repository } from "../git/repository.ts";
import { runGit } from "../git/run-git.ts";
import { writeInside } from "../run/files.ts";
import { gitFailure, type Snapshot } from "./snapshot.ts";
import { ensureStore, indexesOf } from "./store.ts";
import { takeSnapshot } from "./take.ts";

function realFolder(folder: string): string {
  if (statSync(folder, { throwIfNoEntry: false })?.isDirectory()) return realpathSync(folder);
  throw new InputError(`There is no folder at ${folder}.`, "Name a folder that holds the project's files.");
}

/**
 * Lends a repository whose root is a plain folder, which supplies the installed dependencies. Its git folder and its
 * snapshots are temporary, and nothing is written into the folder.
 */
export function withFolderRepository<T>(folder: string, work: (repository: Repository) => Promise<T>): Promise<T> {
  const root = realFolder(folder);
  return withTempDir(async (temporary) => {
    const [gitDir, stateDir] = [join(temporary, "git"), join(temporary, "state")];
    const made = await runGit(["init", "--quiet", "--bare", "--template=", gitDir], { cwd: temporary });
    if (!made.ok) throw gitFailure(made.stderr, "Install git 2.31 or later.");
    // A plain folder may have no ignore rules, yet these are installed and not written.
    const excluded = toolchains.list("ignoredWithoutGit").map((name) => `/${name}/\n`);
    writeInside(gitDir, "info/exclude", excluded.join(""));
    return work({ root, gitDir, commonDir: gitDir, stateDir, detached: true });
  });
}

/** The files of any folder as a snapshot of that repository, by the folder's own ignore rules. Take one at a time. */
export async function snapshotOfFolder(repository: Repository, folder: string): Promise<Snapshot> {
  // The record of file times belongs to one folder, and must neither be used for another nor stay behind.
  const forgetTimes = () => {
    removeTree(indexesOf(repository));
    mkdirSync(indexesOf(repository), { recursive: true });
  };
  await ensureStore(repository);
  forgetTimes();
  const { tree } = await takeSnapshot({ ...repository, root: realFolder(folder), detached: true });
  forgetTimes();
  return { repository, tree };
}
