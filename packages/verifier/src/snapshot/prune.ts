import { existsSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { statOf } from "@crossexamine/ecosystems/kit";
import { openStateFolder, reapTempDirs, removeTree } from "@crossexamine/watchdog";
import type { Repository } from "../git/repository.ts";
import { clearDebris } from "./debris.ts";
import { copiesIn, indexesOf, refsOf, scratchIn, storeGit, storeOf, touch } from "./store.ts";

const dayMs = 24 * 60 * 60 * 1000;
const retentionDays = 14;
/** Checkouts are large and quick to make again. */
const checkoutRetentionDays = 3;

export const checkoutsOf = (repository: Repository): string => join(copiesIn(repository.stateDir), "checkouts");
export const installsOf = (repository: Repository): string => join(copiesIn(repository.stateDir), "installs");
export const resultsOf = (repository: Repository): string => join(repository.stateDir, "results");

const isOlder = (path: string, days: number) => (statOf(path)?.mtimeMs ?? 0) <= Date.now() - days * dayMs + 1;

function removeOlder(folder: string, days: number): number {
  const paths = existsSync(folder) ? readdirSync(folder).map((name) => join(folder, name)) : [];
  const expired = paths.filter((path) => isOlder(path, days));
  for (const path of expired) removeTree(path);
  return expired.length;
}

/**
 * Removes snapshots, checkouts, installations and stored results that have not been used for a while.
 * Without `olderThanDays` it does its work once a day, and otherwise costs one look at a file.
 */
export async function pruneSnapshots(repository: Repository, options: { olderThanDays?: number } = {}): Promise<void> {
  const stamp = join(storeOf(repository), "pruned");
  if (!existsSync(storeOf(repository)) || (options.olderThanDays === undefined && !isOlder(stamp, 1))) return;
  if (!touch(stamp)) openStateFolder(storeOf(repository)).createOnce("pruned");

  const days = options.olderThanDays ?? retentionDays;
  reapTempDirs(scratchIn(repository.stateDir));
  clearDebris(storeOf(repository));
  removeOlder(resultsOf(repository), days);
  removeOlder(installsOf(repository), days);
  removeOlder(checkoutsOf(repository), Math.min(days, checkoutRetentionDays));
  // An index is never newer than its snapshot's ref, so none outlives the objects that it names.
  removeOlder(indexesOf(repository), days);
  if (removeOlder(refsOf(repository), days) === 0) return;

  // The hour protects objects that a snapshot in progress has written but does not name yet.
  const expiry = days === 0 ? "now" : "1.hour.ago";
  await storeGit(repository, ["repack", "-A", "-d", "-q", "-n", "--window=0", `--unpack-unreachable=${expiry}`]);
  await storeGit(repository, ["prune", `--expire=${expiry}`]);
}
