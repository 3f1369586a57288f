import { copyFileSync, existsSync, linkSync, renameSync, statSync, utimesSync } from "node:fs";
import { basename, join } from "node:path";
import { codeOf } from "@crossexamine/core";
import type { Repository } from "../git/repository.ts";
import { joinRecords, splitRecords } from "../git/run-git.ts";
import { clearDebris } from "./debris.ts";
import { enforceSizeCaps } from "./size-caps.ts";
import { type Snapshot, SnapshotError } from "./snapshot.ts";
import { ensureStore, indexesOf, keepTree, type StoreCall, storeGit, storeOf, withScratch } from "./store.ts";
import { type Survey, surveyFiles } from "./working-files.ts";

/** From this many files on, one pack is quicker to write than a file for each object. */
const packFrom = 200;
/** Git compares each object with all others of the pack that it is writing. */
const filesPerPack = 10_000;

/** The store's index of this worktree's last snapshot. Its file times spare the next one from reading files again. */
function lastIndexOf(repository: Repository): string {
  const name = repository.gitDir === repository.commonDir ? "main" : `linked-${basename(repository.gitDir)}`;
  return join(indexesOf(repository), name);
}

/** Keeps the index's own time, by which git notices a file that changed in the second it was indexed. */
function borrowIndex(from: string, to: string): void {
  try {
    linkSync(from, to);
  } catch {
    const { atime, mtime } = statSync(from);
    copyFileSync(from, to);
    utimesSync(to, atime, mtime);
  }
}

/** Before 2.37, `update-index` would write one pack for each file. */
async function canPack(repository: Repository): Promise<boolean> {
  const [major = 0, minor = 0] = ((await storeGit(repository, ["version"])).match(/\d+/g) ?? []).map(Number);
  return major > 2 || minor >= 37;
}

async function storeFiles(repository: Repository, paths: string[], call: StoreCall): Promise<void> {
  const packed = paths.length >= packFrom && (await canPack(repository));
  // A snapshot that is too slow for the hook would otherwise leave part of a pack at every prompt.
  if (packed) clearDebris(storeOf(repository));
  const config = packed ? { "core.bigFileThreshold": "1", "pack.compression": "0" } : undefined;
  for (let start = 0; start < paths.length; start += filesPerPack) {
    const input = joinRecords(paths.slice(start, start + filesPerPack));
    const update = ["update-index", "--add", "--remove", "--replace", "-z", "--stdin"];
    await storeGit(repository, update, { ...call, config, input });
  }
}

async function compareWithIndex(repository: Repository, call: StoreCall): Promise<Survey & { gone: string[] }> {
  const list = async (...args: string[]) => splitRecords(await storeGit(repository, [...args, "-z"], call));
  const indexed = list("ls-files");
  const unchanged = Promise.all([indexed, list("diff-files", "--name-only")]).then(([all, changed]) => {
    const paths = new Set(all);
    for (const path of changed) paths.delete(path);
    return paths;
  });
  const { fresh, kept } = await surveyFiles(repository, unchanged, call.signal);
  return { fresh, kept, gone: (await indexed).filter((path) => !kept.has(path) && !fresh.has(path)) };
}

function record(repository: Repository, lastIndex: string | undefined, signal?: AbortSignal): Promise<Snapshot> {
  return withScratch(repository, async (scratch) => {
    // Each caller works on an index of its own, so none waits for a lock.
    const indexFile = join(scratch, "index");
    if (lastIndex) borrowIndex(lastIndex, indexFile);
    const call = { indexFile, workTree: repository.root, signal };

    const survey = await compareWithIndex(repository, call);
    enforceSizeCaps(survey);
    if (survey.gone.length > 0) {
      const input = joinRecords(survey.gone);
      await storeGit(repository, ["update-index", "--force-remove", "-z", "--stdin"], { ...call, input });
    }
    await storeFiles(repository, [...survey.fresh.keys()], call);
    const tree = (await storeGit(repository, ["write-tree"], call)).trim();

    const snapshot = keepTree(repository, tree, scratch);
    if (existsSync(indexFile)) renameSync(indexFile, lastIndexOf(repository));
    return snapshot;
  });
}

/** Records the working tree byte for byte: tracked and untracked files, also inside submodules, but no ignored ones. */
export async function takeSnapshot(repository: Repository, options: { signal?: AbortSignal } = {}): Promise<Snapshot> {
  await ensureStore(repository);
  const lastIndex = lastIndexOf(repository);
  try {
    return await record(repository, existsSync(lastIndex) ? lastIndex : undefined, options.signal);
  } catch (error) {
    if (!(error instanceof SnapshotError || codeOf(error))) throw error;
    // A damaged or unreadable index, or a file that vanished as git read it, is cured by starting afresh.
    return record(repository, undefined, options.signal);
  }
}
