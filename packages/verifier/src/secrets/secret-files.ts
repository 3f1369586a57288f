import { isSecretFile } from "@crossexamine/core";
import { locationOf } from "../git/git.ts";
import type { Repository } from "../git/repository.ts";
import { joinRecords, runGit, splitRecords } from "../git/run-git.ts";
import { writeInside } from "../run/files.ts";
import { parseTree, readSnapshotFile, type TreeEntry } from "../snapshot/read.ts";
import { gitFailure, type Snapshot } from "../snapshot/snapshot.ts";
import { storeGit, withScratch } from "../snapshot/store.ts";

/** These store large files or tidy text. Any other filter may be what keeps a file's text out of the history. */
const harmlessFilter =
  /^(?:unspecified|unset|set|lfs|annex|fat|media)$|nbstrip|nbdev|ipynb|jupy|notebook|format|indent|keyword/i;

/** `rules` is a folder whose .gitattributes files are read in place of the working tree's. */
export async function filteredAmong(
  repository: Repository,
  paths: readonly string[],
  rules?: string,
): Promise<string[]> {
  const env = rules ? { GIT_DIR: repository.gitDir, GIT_WORK_TREE: rules } : locationOf(repository);
  const ask = (env: Record<string, string>) =>
    runGit(["check-attr", "-z", "--stdin", "filter"], {
      cwd: rules ?? repository.root,
      env,
      input: joinRecords(paths),
    });
  // A plain folder may lie inside a repository, whose rules hold for it too.
  const [own, enclosing] = await Promise.all([ask(env), repository.detached && !rules ? ask({}) : undefined]);
  if (!own.ok) throw gitFailure(own.stderr, "Check that `git status` works in the repository.");
  const records = splitRecords(own.stdout + (enclosing?.stdout ?? ""));
  return records.filter((_, index) => index % 3 === 0 && !harmlessFilter.test(records[index + 2] ?? ""));
}

/** A rule that has been removed since the snapshot was taken still holds for it. */
async function filteredThen(snapshot: Snapshot, paths: readonly string[]): Promise<string[]> {
  const rules = paths.filter((path) => /(?:^|\/)\.gitattributes$/.test(path));
  if (rules.length === 0) return [];
  return withScratch(snapshot.repository, async (scratch) => {
    for (const path of rules) writeInside(scratch, path, (await readSnapshotFile(snapshot, path)) ?? "");
    return filteredAmong(snapshot.repository, paths, scratch);
  });
}

async function namedAsSecret(snapshot: Snapshot, paths: readonly string[]): Promise<string[]> {
  const found: string[] = [];
  for (const path of paths.filter((each) => isSecretFile(each))) {
    const text = isSecretFile(path, () => "") ? "" : ((await readSnapshotFile(snapshot, path)) ?? "");
    if (isSecretFile(path, () => text)) found.push(path);
  }
  return found;
}

async function linksTo(secret: ReadonlySet<string>, entries: TreeEntry[], snapshot: Snapshot): Promise<string[]> {
  const links = entries.filter(({ mode }) => mode === "120000").map(({ path }) => path);
  if (secret.size === 0 || links.length === 0) return [];
  const ids = new Set(entries.filter(({ path }) => secret.has(path)).map(({ id }) => id));
  const found: string[] = [];
  for (const path of links) {
    const follow = ["cat-file", "--batch-check=%(objectname)", "--follow-symlinks"];
    const id = await storeGit(snapshot.repository, follow, { input: `${snapshot.tree}:${path}\n` });
    if (ids.has(id.trim())) found.push(path);
  }
  return found;
}

/**
 * The files of a snapshot that must not leave the machine: those whose name says that they keep secrets, those that a
 * git filter such as git-crypt has decrypted, and links to either. Every way out asks this.
 */
export async function secretFilesOf(snapshot: Snapshot): Promise<Set<string>> {
  const { repository, tree } = snapshot;
  const entries = parseTree(await storeGit(repository, ["ls-tree", "-r", "-z", tree]));
  const paths = entries.map(({ path }) => path);
  const found = await Promise.all([
    namedAsSecret(snapshot, paths),
    filteredAmong(repository, paths),
    filteredThen(snapshot, paths),
  ]);
  const secret = new Set(found.flat());
  return new Set([...secret, ...(await linksTo(secret, entries, snapshot))]);
}
