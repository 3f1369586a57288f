import { join, resolve } from "node:path";
import { InputError } from "@crossexamine/core";
import { git } from "../git/git.ts";
import type { Repository } from "../git/repository.ts";
import { joinRecords, splitRecords } from "../git/run-git.ts";
import { parseTree, type TreeEntry } from "./read.ts";
import { gitFailure, type Snapshot, SnapshotError } from "./snapshot.ts";
import { keepTree, storeGit, storeOf, withScratch } from "./store.ts";
import { takeSnapshot } from "./take.ts";

const submoduleMode = "160000";

interface IndexEntry extends TreeEntry {
  /** As `ls-files -v` prints it: H for an ordinary entry, S for one outside a sparse checkout, M for a conflict. */
  tag: string;
}

async function userGit(...call: Parameters<typeof git>): Promise<string> {
  const result = await git(...call);
  if (result.ok) return result.stdout;
  throw gitFailure(result.stderr, "Check that `git status` works; in a partial clone, check the revision out once.");
}

async function readIndex(repository: Repository, indexFile?: string): Promise<IndexEntry[]> {
  const output = await userGit(repository, ["ls-files", "-z", "-v", "--stage"], { indexFile });
  return splitRecords(output).map((record) => {
    const tab = record.indexOf("\t");
    const [tag = "", mode = "", id = ""] = record.slice(0, tab).split(" ");
    return { tag, mode, id, path: record.slice(tab + 1) };
  });
}

/**
 * Git's own blob may be an LFS pointer, cipher text or have other line endings than the file that tests read. So an
 * entry that is checked out and unedited is taken from the disk, and so is a submodule.
 */
async function asCheckedOut(repository: Repository, entries: TreeEntry[], indexFile?: string): Promise<TreeEntry[]> {
  const [working, index, dirty] = await Promise.all([
    takeSnapshot(repository),
    readIndex(repository, indexFile),
    userGit(repository, ["diff-files", "-z", "--name-only", "--ignore-submodules"], { indexFile }),
  ]);
  const files = parseTree(await storeGit(repository, ["ls-tree", "-r", "-z", working.tree]));
  const onDisk = new Map(files.map((file) => [file.path, file]));
  const indexed = new Map(index.map((entry) => [entry.path, entry]));
  const edited = new Set(splitRecords(dirty));

  return entries.flatMap((entry) => {
    if (entry.mode === submoduleMode) return files.filter(({ path }) => path.startsWith(`${entry.path}/`));
    const current = indexed.get(entry.path);
    const file = onDisk.get(entry.path);
    // No snapshot of the disk holds a file outside a sparse checkout, or one whose name is not UTF-8.
    if (!file && (current?.tag === "S" || entry.path.includes("\uFFFD"))) return [];
    const same = current?.tag === "H" && current.id === entry.id && current.mode === entry.mode;
    return same && file && !edited.has(entry.path) ? file : entry;
  });
}

const asLines = (ids: Iterable<string>) => [...ids].map((id) => `${id}\n`).join("");

async function copyMissingBlobs(repository: Repository, entries: TreeEntry[]): Promise<void> {
  const input = asLines(new Set(entries.map(({ id }) => id)));
  const answers = await storeGit(repository, ["cat-file", "--batch-check=%(objectname)"], { input });
  const missing = answers.match(/^\w+(?= missing$)/gm);
  if (!missing) return;
  const pack = ["pack-objects", "--quiet", "--window=0", join(storeOf(repository), "objects", "pack", "pack")];
  await storeGit(repository, pack, { input: asLines(missing), borrowObjects: true });
}

async function snapshotOfEntries(repository: Repository, listed: TreeEntry[], indexFile?: string): Promise<Snapshot> {
  const entries = await asCheckedOut(repository, listed, indexFile);
  await copyMissingBlobs(repository, entries);
  return withScratch(repository, async (scratch) => {
    const call = { indexFile: join(scratch, "index") };
    const input = joinRecords(entries.map(({ mode, id, path }) => `${mode} ${id}\t${path}`));
    await storeGit(repository, ["update-index", "-z", "--index-info"], { ...call, input });
    return keepTree(repository, (await storeGit(repository, ["write-tree"], call)).trim(), scratch);
  });
}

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
  const listing = await userGit(repository, ["ls-tree", "-r", "-z", tree.stdout.trim()]);
  return snapshotOfEntries(repository, parseTree(listing));
}

/** What a commit would hold. In a git hook, pass `GIT_INDEX_FILE`: `git commit -a` stages into a temporary index. */
export async function snapshotOfIndex(repository: Repository, options: { indexFile?: string } = {}): Promise<Snapshot> {
  const indexFile = options.indexFile && resolve(repository.root, options.indexFile);
  const [entries, announced] = await Promise.all([
    readIndex(repository, indexFile),
    // Only a file from `git add --intent-to-add` shows as added here, and a commit leaves it out.
    userGit(repository, ["diff-files", "-z", "--name-only", "--diff-filter=A", "--ignore-submodules"], { indexFile }),
  ]);
  const conflict = entries.find(({ tag }) => tag.toUpperCase() === "M");
  if (conflict) throw new SnapshotError(`${conflict.path} has a merge conflict.`, "Resolve it and stage the result.");
  const unstaged = new Set(splitRecords(announced));
  const staged = entries.filter(({ path }) => !unstaged.has(path));
  return snapshotOfEntries(repository, staged, indexFile);
}
