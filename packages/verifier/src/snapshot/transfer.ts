import { mkdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import type { Repository } from "../git/repository.ts";
import { joinLines } from "../git/run-git.ts";
import { addEntries, snapshotOfEntries, storeBlobs } from "./entries.ts";
import { listEntries } from "./read.ts";
import { type Snapshot, SnapshotError } from "./snapshot.ts";
import { ensureStore, storeGit, withScratch } from "./store.ts";

// Contents pass through files with made-up names, so no path or link of the snapshot's ever touches the disk.

export interface SnapshotFile {
  path: string;
  mode: "100644" | "100755" | "120000";
  /** Of a link, its target. */
  content: Uint8Array;
}

async function enforceSize(repository: Repository, ids: string[], mostBytes: number): Promise<void> {
  const sizes = await storeGit(repository, ["cat-file", "--batch-check=%(objectsize)"], { input: joinLines(ids) });
  if (sizes.split("\n").reduce((total, size) => total + Number(size), 0) <= mostBytes) return;
  const message = `The snapshot holds more than ${Math.round(mostBytes / 1024 / 1024)} MiB, which is too much to export.`;
  throw new SnapshotError(message, "Stop tracking the large files that the tests do not need.");
}

/** Every file of a snapshot, byte for byte. */
export async function exportSnapshot(snapshot: Snapshot, mostBytes: number): Promise<SnapshotFile[]> {
  const { repository } = snapshot;
  const entries = await listEntries(snapshot);
  const ids = [...new Set(entries.map(({ id }) => id))];
  await enforceSize(repository, ids, mostBytes);
  return withScratch(repository, async (scratch) => {
    const call = { indexFile: join(scratch, "index"), workTree: join(scratch, "blobs") };
    mkdirSync(call.workTree);
    await addEntries(
      repository,
      ids.map((id) => ({ mode: "100644", id, path: id })),
      call,
    );
    await storeGit(repository, ["checkout-index", "--all"], call);
    const contents = new Map(ids.map((id) => [id, readFileSync(join(call.workTree, id))]));
    return entries.map(({ path, mode, id }) => ({
      path,
      mode: mode === "100755" || mode === "120000" ? mode : "100644",
      content: contents.get(id) ?? Buffer.of(),
    }));
  });
}

/** A snapshot of exactly these files. */
export async function importSnapshot(repository: Repository, files: readonly SnapshotFile[]): Promise<Snapshot> {
  await ensureStore(repository);
  return snapshotOfEntries(repository, async (scratch) => {
    const ids = await storeBlobs(
      repository,
      files.map(({ content }) => content),
      scratch,
    );
    return files.map(({ path, mode }, number) => ({ mode, id: ids[number] ?? "", path }));
  });
}
