import { resolve } from "node:path";
import { InputError } from "@crossexamine/core";
import { git } from "../git/git.ts";
import type { Repository } from "../git/repository.ts";
import { splitRecords } from "../git/run-git.ts";
import { snapshotOfEntries } from "./entries.ts";
import { makePlaceholders, notePlaceholders } from "./left-out.ts";
import { listEntries, parseTree, type TreeEntry } from "./read.ts";
import { caps } from "./size-caps.ts";
import { type Snapshot, SnapshotError } from "./snapshot.ts";
import { takeSnapshot } from "./take.ts";
import { blobSizes, copyBlobs, findEncoded, readIndex, usersGit } from "./users-git.ts";

const submoduleMode = "160000";

/**
 * Git's own blob may be an LFS pointer, cipher text or have other line endings than the file that tests read. So an
 * entry that is checked out and unedited is taken from the disk, and so is a submodule.
 */
async function asCheckedOut(repository: Repository, entries: TreeEntry[], indexFile?: string) {
  const [working, index, dirty] = await Promise.all([
    takeSnapshot(repository),
    readIndex(repository, { indexFile }),
    usersGit(repository, ["diff-files", "-z", "--name-only", "--ignore-submodules"], { indexFile }),
  ]);
  const files = await listEntries(working);
  const onDisk = new Map(files.map((file) => [file.path, file]));
  const indexed = new Map(index.map((entry) => [entry.path, entry]));
  const edited = new Set(splitRecords(dirty));

  const chosen = entries.flatMap((entry) => {
    if (entry.mode === submoduleMode) return files.filter(({ path }) => path.startsWith(`${entry.path}/`));
    const current = indexed.get(entry.path);
    const file = onDisk.get(entry.path);
    // No snapshot of the disk holds a file outside a sparse checkout.
    if (!file && current?.tag === "S") return [];
    const same = current?.tag === "H" && current.id === entry.id && current.mode === entry.mode;
    return same && file && !edited.has(entry.path) ? file : entry;
  });
  const isStored = (entry: TreeEntry) => onDisk.get(entry.path)?.id === entry.id;
  return { stored: chosen.filter(isStored), onlyInGit: chosen.filter((entry) => !isStored(entry)) };
}

/** Copies the blobs of these entries into the store, and gives a placeholder for one that is too large or encoded. */
async function bringIn(repository: Repository, entries: TreeEntry[]): Promise<TreeEntry[]> {
  if (entries.length === 0) return [];
  const sizes = await blobSizes(
    repository,
    entries.map(({ id }) => id),
  );
  const huge = entries.filter((_, index) => (sizes[index] ?? 0) > caps.fileBytes);
  const small = entries.filter((entry) => !huge.includes(entry));
  // A fetched repository has no filters, and its tests read what git stores.
  const leftOut = new Set([...huge, ...(repository.remote ? [] : await findEncoded(repository, small))]);
  const others = entries.filter((entry) => !leftOut.has(entry));
  await copyBlobs(
    repository,
    others.map(({ id }) => id),
  );
  const placeholders = await makePlaceholders(
    repository,
    [...leftOut].map(({ path, id }) => [path, id]),
  );
  notePlaceholders(repository, placeholders);
  return [...others, ...placeholders];
}

const snapshotOfListed = (repository: Repository, listed: TreeEntry[], indexFile?: string) =>
  snapshotOfEntries(repository, async () => {
    const { stored, onlyInGit } = await asCheckedOut(repository, listed, indexFile);
    return [...stored, ...(await bringIn(repository, onlyInGit))];
  });

export async function snapshotOfRevision(repository: Repository, revision: string): Promise<Snapshot> {
  const resolveId = (name: string) => git(repository, ["rev-parse", "--verify", "--quiet", "--end-of-options", name]);
  // Two steps, because a suffix would become part of a search such as ":/fix".
  const object = await resolveId(revision);
  const tree = object.ok ? await resolveId(`${object.stdout.trim()}^{tree}`) : object;
  if (!tree.ok) {
    throw new InputError(
      `${JSON.stringify(revision)} is not a revision of the repository at ${repository.root}.`,
      "Name a commit, branch or tag that `git log` shows.",
    );
  }
  const listing = await usersGit(repository, ["ls-tree", "-r", "-z", tree.stdout.trim()]);
  return snapshotOfListed(repository, parseTree(listing));
}

/** What a commit would hold. In a git hook, pass `GIT_INDEX_FILE`: `git commit -a` stages into a temporary index. */
export async function snapshotOfIndex(repository: Repository, options: { indexFile?: string } = {}): Promise<Snapshot> {
  const indexFile = options.indexFile && resolve(repository.root, options.indexFile);
  const [entries, announced] = await Promise.all([
    readIndex(repository, { indexFile }),
    // Only a file from `git add --intent-to-add` shows as added here, and a commit leaves it out.
    usersGit(repository, ["diff-files", "-z", "--name-only", "--diff-filter=A", "--ignore-submodules"], { indexFile }),
  ]);
  const conflict = entries.find(({ tag }) => tag.toUpperCase() === "M");
  if (conflict) throw new SnapshotError(`${conflict.path} has a merge conflict.`, "Resolve it and stage the result.");
  const unstaged = new Set(splitRecords(announced));
  const staged = entries.filter(({ path }) => !unstaged.has(path));
  return snapshotOfListed(repository, staged, indexFile);
}
