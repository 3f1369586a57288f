import { existsSync, linkSync, renameSync } from "node:fs";
import { basename, join } from "node:path";
import { codeOf } from "@crossexamine/core";
import type { Repository } from "../git/repository.ts";
import { joinRecords, splitRecords } from "../git/run-git.ts";
import { clearDebris } from "./debris.ts";
import { addEntries } from "./entries.ts";
import { startFromUsersIndex } from "./first-index.ts";
import { chooseLeftOut } from "./left-out.ts";
import { enforceSizeCaps, megabyte } from "./size-caps.ts";
import { type Snapshot, SnapshotError } from "./snapshot.ts";
import {
  copyIndex,
  ensureStore,
  indexesOf,
  keepTree,
  type StoreCall,
  storeGit,
  storeOf,
  withScratch,
} from "./store.ts";
import { type Survey, surveyFiles } from "./working-files.ts";

type IndexCall = StoreCall & { indexFile: string };

/** From this many files on, one pack is quicker to write than a file for each object. */
const packFrom = 200;
/** Git compares each object with all others of the pack that it is writing. */
const filesPerPack = 10_000;
/** Compressing more than this would take a noticeable time. */
const mostCompressedBytes = 2 * megabyte;

/** The store's index of this worktree's last snapshot. Its file times spare the next one from reading files again. */
function lastIndexOf(repository: Repository): string {
  const name = repository.gitDir === repository.commonDir ? "main" : `linked-${basename(repository.gitDir)}`;
  return join(indexesOf(repository), name);
}

/** Git replaces an index and never edits one, so two names can share it. */
function shareIndex(from: string, to: string): void {
  try {
    linkSync(from, to);
  } catch {
    copyIndex(from, to);
  }
}

/** Before 2.37, `update-index` would write one pack for each file. */
async function canPack(repository: Repository): Promise<boolean> {
  const [major = 0, minor = 0] = ((await storeGit(repository, ["version"])).match(/\d+/g) ?? []).map(Number);
  return major > 2 || minor >= 37;
}

async function storeFiles(repository: Repository, files: Survey["fresh"], call: IndexCall): Promise<void> {
  const paths = [...files.keys()];
  const packed = paths.length >= packFrom && (await canPack(repository));
  // A snapshot that is too slow for the hook would otherwise leave part of a pack at every prompt.
  if (packed) clearDebris(storeOf(repository));
  const bytes = [...files.values()].reduce((total, { size }) => total + size, 0);
  const config = {
    ...(packed && { "core.bigFileThreshold": "1", "pack.compression": "0" }),
    ...(bytes > mostCompressedBytes && { "core.looseCompression": "0" }),
  };
  for (let start = 0; start < paths.length; start += filesPerPack) {
    if (start > 0) {
      // Should this snapshot be cut short, the next one goes on from here.
      shareIndex(call.indexFile, `${call.indexFile}-${start}`);
      renameSync(`${call.indexFile}-${start}`, lastIndexOf(repository));
    }
    const input = joinRecords(paths.slice(start, start + filesPerPack));
    const update = ["update-index", "--add", "--remove", "--replace", "-z", "--stdin"];
    await storeGit(repository, update, { ...call, config, input });
  }
}

/** Makes the index that of the working tree. */
async function updateIndex(repository: Repository, call: IndexCall): Promise<void> {
  const list = async (...args: string[]) => splitRecords(await storeGit(repository, [...args, "-z"], call));
  const lists = Promise.all([list("ls-files"), list("diff-files", "--name-only")]);
  const last = lists.then(([all, changed]) => ({ all, changed: new Set(changed) }));
  const survey = await surveyFiles(repository, last, call.signal);
  enforceSizeCaps(survey, (await last).all);
  const { fresh, gone } = survey;
  if (gone.length > 0) {
    const input = joinRecords(gone);
    await storeGit(repository, ["update-index", "--force-remove", "-z", "--stdin"], { ...call, input });
  }
  const placeholders = await chooseLeftOut(repository, fresh);
  if (placeholders.length > 0) await addEntries(repository, placeholders, call);
  for (const { path } of placeholders) fresh.delete(path);
  await storeFiles(repository, fresh, call);
}

/** `start` may put an index there to begin with. */
function record(
  repository: Repository,
  start: (indexFile: string) => unknown,
  signal?: AbortSignal,
): Promise<Snapshot> {
  return withScratch(repository, async (scratch) => {
    // Each caller works on an index of its own, so none waits for a lock.
    const indexFile = join(scratch, "index");
    const call = { indexFile, workTree: repository.root, signal };
    await start(indexFile);
    await updateIndex(repository, call);
    const snapshot = keepTree(repository, (await storeGit(repository, ["write-tree"], call)).trim(), scratch);
    if (existsSync(indexFile)) renameSync(indexFile, lastIndexOf(repository));
    return snapshot;
  });
}

/** Records the working tree byte for byte: tracked and untracked files, also inside submodules, but no ignored ones. */
export async function takeSnapshot(repository: Repository, options: { signal?: AbortSignal } = {}): Promise<Snapshot> {
  const { signal } = options;
  await ensureStore(repository);
  const lastIndex = lastIndexOf(repository);
  const start = (indexFile: string) =>
    existsSync(lastIndex) ? shareIndex(lastIndex, indexFile) : startFromUsersIndex(repository, indexFile, signal);
  try {
    return await record(repository, start, signal);
  } catch (error) {
    if (!(error instanceof SnapshotError || codeOf(error))) throw error;
    // A damaged or unreadable index, or a file that vanished as git read it, is cured by starting afresh.
    return record(repository, () => {}, signal);
  }
}
