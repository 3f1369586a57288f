import { writeFileSync } from "node:fs";
import { join } from "node:path";
import type { Repository } from "../git/repository.ts";
import { joinLines, joinRecords } from "../git/run-git.ts";
import type { TreeEntry } from "./read.ts";
import type { Snapshot } from "./snapshot.ts";
import { keepTree, type StoreCall, storeGit, withScratch } from "./store.ts";

/** Puts the contents into the store, by way of files in `scratch`, and returns their ids. */
export async function storeBlobs(repository: Repository, contents: (string | Uint8Array)[], scratch: string) {
  for (const [number, content] of contents.entries()) writeFileSync(join(scratch, String(number)), content);
  const call = { input: joinLines(contents.map((_, number) => String(number))), workTree: scratch };
  return (await storeGit(repository, ["hash-object", "-w", "--no-filters", "--stdin-paths"], call)).split("\n");
}

export async function addEntries(repository: Repository, entries: TreeEntry[], call: StoreCall): Promise<void> {
  const input = joinRecords(entries.map(({ mode, id, path }) => `${mode} ${id}\t${path}`));
  await storeGit(repository, ["update-index", "--replace", "-z", "--index-info"], { ...call, input });
}

/** A snapshot of the entries that `gather` gives, whose blobs it has put into the store. */
export function snapshotOfEntries(
  repository: Repository,
  gather: (scratch: string) => Promise<TreeEntry[]>,
): Promise<Snapshot> {
  return withScratch(repository, async (scratch) => {
    const call = { indexFile: join(scratch, "index") };
    await addEntries(repository, await gather(scratch), call);
    return keepTree(repository, (await storeGit(repository, ["write-tree"], call)).trim(), scratch);
  });
}
