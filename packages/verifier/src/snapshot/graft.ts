import { join } from "node:path";
import { joinRecords } from "../git/run-git.ts";
import { parseTree, type TreeEntry } from "./read.ts";
import type { Snapshot } from "./snapshot.ts";
import { keepTree, storeGit, withScratch } from "./store.ts";

const entriesOf = async ({ repository, tree }: Snapshot) =>
  parseTree(await storeGit(repository, ["ls-tree", "-r", "-z", tree]));

/** `base`, with each of `paths` as `donor` has it; one that `donor` lacks is left out. It keeps the dependencies of `base`. */
export async function graftSnapshot(base: Snapshot, donor: Snapshot, paths: readonly string[]): Promise<Snapshot> {
  if (paths.length === 0) return base;
  const chosen = new Set(paths);
  const [kept, grafted] = await Promise.all([entriesOf(base), entriesOf(donor)]);
  const entries = [...kept.filter(({ path }) => !chosen.has(path)), ...grafted.filter(({ path }) => chosen.has(path))];

  return withEntries(base, entries);
}

/** `base`, with these texts in place of the files at these paths. */
export async function withFiles(base: Snapshot, texts: Readonly<Record<string, string>>): Promise<Snapshot> {
  const entries = new Map((await entriesOf(base)).map((entry) => [entry.path, entry]));
  for (const [path, input] of Object.entries(texts)) {
    const id = (await storeGit(base.repository, ["hash-object", "-w", "--stdin"], { input })).trim();
    entries.set(path, { mode: entries.get(path)?.mode ?? "100644", id, path });
  }
  return withEntries(base, [...entries.values()]);
}

function withEntries(base: Snapshot, entries: TreeEntry[]): Promise<Snapshot> {
  const { repository } = base;
  return withScratch(repository, async (scratch) => {
    const call = { indexFile: join(scratch, "index") };
    const input = joinRecords(entries.map(({ mode, id, path }) => `${mode} ${id}\t${path}`));
    await storeGit(repository, ["update-index", "--replace", "-z", "--index-info"], { ...call, input });
    const tree = (await storeGit(repository, ["write-tree"], call)).trim();
    return { ...base, ...keepTree(repository, tree, scratch) };
  });
}
