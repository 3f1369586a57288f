import { snapshotOfEntries } from "./entries.ts";
import { listEntries } from "./read.ts";
import type { Snapshot } from "./snapshot.ts";
import { storeGit } from "./store.ts";

/** `base`, with each of `paths` as `donor` has it; one that `donor` lacks is left out. It keeps the dependencies of `base`. */
export async function graftSnapshot(base: Snapshot, donor: Snapshot, paths: readonly string[]): Promise<Snapshot> {
  if (paths.length === 0) return base;
  const chosen = new Set(paths);
  const grafted = await snapshotOfEntries(base.repository, async () => {
    const [kept, given] = await Promise.all([listEntries(base), listEntries(donor)]);
    return [...kept.filter(({ path }) => !chosen.has(path)), ...given.filter(({ path }) => chosen.has(path))];
  });
  return { ...base, ...grafted };
}

/** `base`, with these texts in place of the files at these paths. */
export async function withFiles(base: Snapshot, texts: Readonly<Record<string, string>>): Promise<Snapshot> {
  const changed = await snapshotOfEntries(base.repository, async () => {
    const entries = new Map((await listEntries(base)).map((entry) => [entry.path, entry]));
    for (const [path, input] of Object.entries(texts)) {
      const id = (await storeGit(base.repository, ["hash-object", "-w", "--stdin"], { input })).trim();
      entries.set(path, { mode: entries.get(path)?.mode ?? "100644", id, path });
    }
    return [...entries.values()];
  });
  return { ...base, ...changed };
}
