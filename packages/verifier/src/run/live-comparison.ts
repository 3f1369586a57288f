import type { Stats } from "node:fs";
import { statOf } from "@crossexamine/ecosystems/kit";
import { changedPaths, listSnapshotFiles } from "../snapshot/read.ts";
import type { Snapshot } from "../snapshot/snapshot.ts";

/** How a snapshot relates to the working tree, from which its modes, times, build output and build caches come. */
export interface LiveComparison {
  /** The snapshot's files. */
  files: string[];
  /** The paths that are not the same in both. */
  differing: Set<string>;
  statOf(path: string): Stats | undefined;
  /** When the live file last changed. Unlike its modification time, `mv` and `cp -p` cannot set this back. */
  changedAt(path: string): number;
}

/** `live` is the working tree as it is now. */
export async function compareWithLive(snapshot: Snapshot, live: Snapshot): Promise<LiveComparison> {
  const { repository } = snapshot;
  const [files, changes] = await Promise.all([listSnapshotFiles(snapshot), changedPaths(snapshot, live)]);
  const differing = new Set(changes.map(({ path }) => path));
  const known = new Map<string, Stats | undefined>();
  const liveStats = (path: string) => {
    if (!known.has(path)) known.set(path, statOf(`${repository.root}/${path}`));
    return known.get(path);
  };
  return { files, differing, statOf: liveStats, changedAt: (path) => liveStats(path)?.ctimeMs ?? Date.now() };
}
