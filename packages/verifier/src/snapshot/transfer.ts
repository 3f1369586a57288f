import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import type { Repository } from "../git/repository.ts";
import { joinRecords } from "../git/run-git.ts";
import { parseTree } from "./read.ts";
import { type Snapshot, SnapshotError } from "./snapshot.ts";
import { ensureStore, keepTree, storeGit, withScratch } from "./store.ts";

// Contents pass through files with made-up names, so no path or link of the snapshot's ever touches the disk.

export interface SnapshotFile {
  path: string;
  mode: "100644" | "100755" | "120000";
  /** Of a link, its target. */
  content: Uint8Array;
}

const asLines = (lines: readonly string[]) => lines.map((line) => `${line}\n`).join("");

async function enforceSize(repository: Repository, ids: string[], mostBytes: number): Promise<void> {
  const sizes = await storeGit(repository, ["cat-file", "--batch-check=%(objectsize)"], { input: asLines(ids) });
  if (sizes.split("\n").reduce((total, size) => total + Number(size), 0) <= mostBytes) return;
  const message = `The snapshot holds more than ${Math.round(mostBytes / 1024 / 1024)} MiB, which is too much to export.`;
  throw new SnapshotError(message, "Stop tracking the large files that the tests do not need.");
}

/** Every file of a snapshot, byte for byte. */
export async function exportSnapshot({ repository, tree }: Snapshot, mostBytes: number): Promise<SnapshotFile[]> {
  const entries = parseTree(await storeGit(repository, ["ls-tree", "-r", "-z", tree]));
  const ids = [...new Set(entries.map(({ id }) => id))];
  await enforceSize(repository, ids, mostBytes);
  return withScratch(repository, async (scratch) => {
    const call = { indexFile: join(scratch, "index"), workTree: join(scratch, "blobs") };
    mkdirSync(call.workTree);
    const input = joinRecords(ids.map((id) => `100644 ${id}\t${id}`));
    await storeGit(repository, ["update-index", "-z", "--index-info"], { ...call, input });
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
  return withScratch(repository, async (scratch) => {
    const call = { indexFile: join(scratch, "index"), workTree: scratch };
    for (const [number, { content }] of files.entries()) writeFileSync(join(scratch, String(number)), content);
    const names = asLines(files.map((_, number) => String(number)));
    const hash = ["hash-object", "-w", "--no-filters", "--stdin-paths"];
    const ids = (await storeGit(repository, hash, { ...call, input: names })).split("\n");
    const input = joinRecords(files.map(({ path, mode }, number) => `${mode} ${ids[number]}\t${path}`));
    await storeGit(repository, ["update-index", "-z", "--index-info"], { ...call, input });
    return keepTree(repository, (await storeGit(repository, ["write-tree"], call)).trim(), scratch);
  });
}
