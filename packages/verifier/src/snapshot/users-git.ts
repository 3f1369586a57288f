import { join } from "node:path";
import { git } from "../git/git.ts";
import type { Repository } from "../git/repository.ts";
import { joinLines, joinRecords, splitRecords } from "../git/run-git.ts";
import type { TreeEntry } from "./read.ts";
import { gitFailure } from "./snapshot.ts";
import { storeGit, storeOf } from "./store.ts";

// What a snapshot takes from the user's own index and objects, which are only read.

type Options = Parameters<typeof git>[2];

export interface IndexEntry extends TreeEntry {
  /** As `ls-files -v` prints it: H for an ordinary entry, S for one outside a sparse checkout, M for a conflict. */
  tag: string;
}

export async function usersGit(...call: Parameters<typeof git>): Promise<string> {
  const result = await git(...call);
  if (result.ok) return result.stdout;
  throw gitFailure(result.stderr, "Check that `git status` works; in a partial clone, check the revision out once.");
}

export async function readIndex(repository: Repository, options?: Options): Promise<IndexEntry[]> {
  const output = await usersGit(repository, ["ls-files", "-z", "-v", "--stage"], options);
  return splitRecords(output).map((record) => {
    const tab = record.indexOf("\t");
    const [tag = "", mode = "", id = ""] = record.slice(0, tab).split(" ");
    return { tag, mode, id, path: record.slice(tab + 1) };
  });
}

/** The size of each of the user's blobs, or NaN for one that is not there. */
export async function blobSizes(repository: Repository, ids: string[], signal?: AbortSignal): Promise<number[]> {
  const call = { input: joinLines(ids), borrowObjects: true, signal };
  const answers = await storeGit(repository, ["cat-file", "--buffer", "--batch-check=%(objectsize)"], call);
  return answers.split("\n", ids.length).map(Number);
}

/** How a Git LFS pointer begins, and what git-crypt and OpenSSL write. */
const encodedStart = /^(?:version https:\/\/git-lfs\.|\0GITCRYPT\0|U2FsdGVkX1)/;

/** The entries whose blob only a filter could turn into the file. */
export async function findEncoded(repository: Repository, entries: TreeEntry[]): Promise<TreeEntry[]> {
  const input = joinRecords(entries.map(({ path }) => path));
  const records = splitRecords(await usersGit(repository, ["check-attr", "-z", "--stdin", "filter"], { input }));
  const filtered = entries.filter((_, index) => records[index * 3 + 2] !== "unspecified");
  if (filtered.length === 0) return [];
  const call = { input: joinLines(filtered.map(({ id }) => id)), encoding: "latin1" as const };
  const blobs = await usersGit(repository, ["cat-file", "--batch=%(objectsize)"], call);
  let next = 0;
  return filtered.filter(() => {
    const start = blobs.indexOf("\n", next) + 1;
    next = start + Number(blobs.slice(next, start)) + 1;
    return encodedStart.test(blobs.slice(start, next));
  });
}

/** Copies into the store those of the user's blobs that it lacks. Git reuses their packed form, and inflates few. */
export async function copyBlobs(repository: Repository, ids: string[], signal?: AbortSignal): Promise<void> {
  // Asking for each blob by name would make git read the folder of packs again for every one that is missing.
  const listing = ["cat-file", "--batch-all-objects", "--unordered", "--batch-check=%(objectname)"];
  const stored = new Set((await storeGit(repository, listing, { signal })).split("\n"));
  const missing = ids.filter((id) => !stored.has(id));
  if (missing.length === 0) return;
  const flags = ["--quiet", "--window=0", "--compression=0", "--delta-base-offset"];
  const pack = ["pack-objects", ...flags, join(storeOf(repository), "objects", "pack", "pack")];
  await storeGit(repository, pack, { input: joinLines(missing), borrowObjects: true, signal });
}
