import { rmSync } from "node:fs";
import { basename, join } from "node:path";
import { statOf } from "@crossexamine/ecosystems/kit";
import { openStateFolder } from "@crossexamine/watchdog";

/** Longer than any git command may run. */
const abandonedAfterMs = 3 * 60 * 1000;

/** Removes the files that git had not finished when it was killed, or ran out of space, or the power failed. */
export function clearDebris(store: string, olderThanMs = abandonedAfterMs): void {
  const folders = [...openStateFolder(store, "objects").paths(), join(store, "refs", "snapshots")];
  for (const path of folders.flatMap((folder) => openStateFolder(folder).paths())) {
    const stats = statOf(path);
    const isUnfinished = /^\.?tmp[_-]/.test(basename(path));
    const isDebris = isUnfinished ? Date.now() - (stats?.mtimeMs ?? 0) >= olderThanMs : stats?.size === 0;
    if (isDebris) rmSync(path, { recursive: true, force: true });
  }
}

/** Makes the next snapshot succeed where git's message shows how. */
export function mendStore(store: string, stderr: string): void {
  if (/No space left|Out of diskspace|quota exceeded/i.test(stderr)) clearDebris(store, Number.NEGATIVE_INFINITY);
  if (!/object file .* is empty|unable to read (?:sha1 file|[\da-f]{40})|missing blob object/.test(stderr)) return;
  clearDebris(store);
  // Without an index every file is read again, and so what was lost is stored again.
  for (const index of openStateFolder(store, "indexes").paths()) rmSync(index, { force: true });
}
