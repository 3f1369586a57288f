import { join } from "node:path";
import { openStateFolder } from "@crossexamine/watchdog";
import type { Repository } from "../git/repository.ts";
import { joinRecords } from "../git/run-git.ts";
import { storeBlobs } from "./entries.ts";
import { listEntries, type TreeEntry } from "./read.ts";
import { caps } from "./size-caps.ts";
import type { Snapshot } from "./snapshot.ts";
import { keepTree, storeGit, storeOf, touch, withScratch } from "./store.ts";
import type { Survey } from "./working-files.ts";

// In the place of a file that is too large, or that git has only in encoded form, a snapshot has a placeholder: a link
// to nowhere, whose target changes whenever the file does. So the file is listed, and is seen to come, change and go.

/** Holds an empty file for each placeholder, named after its blob. */
export const placeholdersOf = (repository: Repository) => openStateFolder(storeOf(repository), "placeholders");

/** A placeholder for each path, given with a text that identifies its content. */
export async function makePlaceholders(repository: Repository, files: [string, string][]): Promise<TreeEntry[]> {
  if (files.length === 0) return [];
  const targets = files.map(([, identity]) => `left out of the snapshot: ${identity}`);
  const ids = await withScratch(repository, (scratch) => storeBlobs(repository, targets, scratch));
  return files.map(([path], number) => ({ mode: "120000", id: ids[number] ?? "", path }));
}

export function notePlaceholders(repository: Repository, entries: TreeEntry[]): void {
  const folder = placeholdersOf(repository);
  for (const { id } of entries) if (!touch(join(folder.path, id))) folder.createOnce(id);
}

/** The placeholders of the fresh files that exceed a cap, largest first. A file that was left out stays out until it changes. */
export async function chooseLeftOut(repository: Repository, fresh: Survey["fresh"]): Promise<TreeEntry[]> {
  const sizeOf = ({ path }: TreeEntry) => fresh.get(path)?.size ?? 0;
  const large = [...fresh].filter(([, { size }]) => size >= caps.largeFileBytes);
  if (large.length === 0) return [];
  const identities = large.map(([path, { size, mtimeMs, ino }]): [string, string] => [
    path,
    `${size} ${mtimeMs} ${ino}`,
  ]);
  const candidates = (await makePlaceholders(repository, identities)).sort((a, b) => sizeOf(b) - sizeOf(a));
  const earlier = new Set(placeholdersOf(repository).names());
  const chosen = candidates.filter((each) => earlier.has(each.id) || sizeOf(each) > caps.fileBytes);
  let newBytes = [...fresh.values()].reduce((total, { size }) => total + size, 0);
  for (const each of chosen) newBytes -= sizeOf(each);
  for (const each of candidates) {
    if (newBytes <= caps.newBytes || chosen.includes(each)) continue;
    chosen.push(each);
    newBytes -= sizeOf(each);
  }
  notePlaceholders(repository, chosen);
  return chosen;
}

/** The files that a snapshot lists, but whose content it lacks. */
export async function listLeftOut(snapshot: Snapshot): Promise<string[]> {
  const known = new Set(placeholdersOf(snapshot.repository).names());
  if (known.size === 0) return [];
  return (await listEntries(snapshot)).filter(({ id }) => known.has(id)).map(({ path }) => path);
}

/** The snapshot as a run sees it. Many tools would stumble over a link to nowhere. */
export async function withoutPlaceholders(snapshot: Snapshot): Promise<Snapshot> {
  const paths = await listLeftOut(snapshot);
  if (paths.length === 0) return snapshot;
  const { repository, tree } = snapshot;
  return withScratch(repository, async (scratch) => {
    const call = { indexFile: join(scratch, "index"), workTree: scratch };
    await storeGit(repository, ["read-tree", tree], call);
    const input = joinRecords(paths);
    await storeGit(repository, ["update-index", "--force-remove", "-z", "--stdin"], { ...call, input });
    return { ...snapshot, ...keepTree(repository, (await storeGit(repository, ["write-tree"], call)).trim(), scratch) };
  });
}
