import { join } from "node:path";
import { joinRecords } from "../git/run-git.ts";
import { parseTree } from "./read.ts";
import type { Snapshot } from "./snapshot.ts";
import { keepTree, storeGit, withScratch } from "./store.ts";

/** `base`, with each of `paths` as `donor` has it; one that `donor` lacks is left out. It keeps the dependencies of `base`. */
export async function graftSnapshot(base: Snapshot, donor: Snapshot, paths: readonly string[]): Promise<Snapshot> {
  if (paths.length === 0) return base;
  const { repository } = base;
  const chosen = new Set(paths);
  const entriesOf = async ({ tree }: Snapshot) => parseTree(await storeGit(repository, ["ls-tree", "-r", "-z", tree]));
  const [kept, grafted] = await Promise.all([entriesOf(base), entriesOf(donor)]);
  const entries = [...kept.filter(({ path }) => !chosen.has(path)), ...grafted.filter(({ path }) => chosen.has(path))];

  return withScratch(repository, async (scratch) => {
    const call = { indexFile: join(scratch, "index") };
    const input = joinRecords(entries.map(({ mode, id, path }) => `${mode} ${id}\t${path}`));
    await storeGit(repository, ["update-index", "--replace", "-z", "--index-info"], { ...call, input });
    const tree = (await storeGit(repository, ["write-tree"], call)).trim();
    return { ...base, ...keepTree(repository, tree, scratch) };
  });
}
