import { existsSync } from "node:fs";
import { basename, join } from "node:path";
import { pathsIn, statOf } from "@crossexamine/ecosystems/kit";
import { openStateFolder, reapTempDirs, removeTree } from "@crossexamine/watchdog";
import type { Repository } from "../git/repository.ts";
import { clearDebris } from "./debris.ts";
import { diskUsage } from "./disk-usage.ts";
import { placeholdersOf } from "./left-out.ts";
import { megabyte } from "./size-caps.ts";
import { copiesIn, indexesOf, refsOf, scratchIn, storeOf, touch } from "./store.ts";
import { capStore, removeUnusedObjects } from "./store-cap.ts";

const dayMs = 24 * 60 * 60 * 1000;
const retentionDays = 14;
/** Checkouts are large and quick to make again. */
const checkoutRetentionDays = 3;
/** In days. What was used since then may still be read by a run. */
const anHour = 1 / 24;
const mostBytes = { results: 100 * megabyte, builds: 1024 * megabyte, installs: 4096 * megabyte };

/** Build output lies among the checkouts, under names that begin so. */
export const buildPrefix = "built-";

export const checkoutsOf = (repository: Repository): string => join(copiesIn(repository.stateDir), "checkouts");
export const installsOf = (repository: Repository): string => join(copiesIn(repository.stateDir), "installs");
export const resultsOf = (repository: Repository): string => join(repository.stateDir, "results");

const isOlder = (path: string, days: number) => (statOf(path)?.mtimeMs ?? 0) <= Date.now() - days * dayMs + 1;

function removeOlder(folder: string, days: number): number {
  const expired = pathsIn(folder).filter((path) => isOlder(path, days));
  for (const path of expired) removeTree(path);
  return expired.length;
}

/** Removes those that were used longest ago, until the rest take at most `bytes`. */
function keepWithin(paths: string[], bytes: number): void {
  const entries = paths.map((path) => ({ path, usedAt: statOf(path)?.mtimeMs ?? 0 }));
  let taken = 0;
  for (const { path } of entries.sort((a, b) => b.usedAt - a.usedAt)) {
    if (taken <= bytes) taken += diskUsage(path);
    if (taken > bytes && isOlder(path, anHour)) removeTree(path);
  }
}

async function removeExpired(repository: Repository, days: number): Promise<void> {
  const [results, installs, checkouts] = [resultsOf(repository), installsOf(repository), checkoutsOf(repository)];
  reapTempDirs(scratchIn(repository.stateDir));
  clearDebris(storeOf(repository));
  // An index is never newer than its snapshot's ref, so none outlives the objects that it names.
  for (const folder of [results, installs, indexesOf(repository), placeholdersOf(repository).path])
    removeOlder(folder, days);
  removeOlder(checkouts, Math.min(days, checkoutRetentionDays));
  keepWithin(pathsIn(results), mostBytes.results);
  keepWithin(pathsIn(installs), mostBytes.installs);
  keepWithin(
    pathsIn(checkouts).filter((path) => basename(path).startsWith(buildPrefix)),
    mostBytes.builds,
  );
  if (removeOlder(refsOf(repository), days) > 0) await removeUnusedObjects(repository, days === 0 ? "now" : undefined);
}

/**
 * Removes the snapshots, checkouts, builds, installations and results that have not been used for a while, or for
 * which there is no room. Without `olderThanDays`, all but one call in an hour only count the store's objects.
 */
export async function pruneSnapshots(repository: Repository, options: { olderThanDays?: number } = {}): Promise<void> {
  const stamp = join(storeOf(repository), "pruned");
  if (!existsSync(storeOf(repository))) return;
  if (options.olderThanDays !== undefined || isOlder(stamp, anHour)) {
    if (!touch(stamp)) openStateFolder(storeOf(repository)).createOnce("pruned");
    await removeExpired(repository, options.olderThanDays ?? retentionDays);
  }
  await capStore(repository);
}
