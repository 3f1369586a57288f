import { statOf } from "@crossexamine/ecosystems/kit";
import { changedPaths, listSnapshotFiles } from "../snapshot/read.ts";
import type { Snapshot } from "../snapshot/snapshot.ts";
import { takeSnapshot } from "../snapshot/take.ts";

/** How a snapshot relates to the working tree, from which its build output and build caches come. */
export interface LiveComparison {
  /** The snapshot's files. */
  files: string[];
  /** The paths that are not the same in both. */
  differing: Set<string>;
  /** When the live file last changed. Unlike its modification time, `mv` and `cp -p` cannot set this back. */
  changedAt(path: string): number;
}

export async function compareWithLive(snapshot: Snapshot, signal?: AbortSignal): Promise<LiveComparison> {
  const { repository } = snapshot;
  const [files, live] = await Promise.all([listSnapshotFiles(snapshot), takeSnapshot(repository, { signal })]);
  const differing = new Set((await changedPaths(snapshot, live)).map(({ path }) => path));
  const times = new Map<string, number>();
  const changedAt = (path: string) => {
    const time = times.get(path) ?? statOf(`${repository.root}/${path}`)?.ctimeMs ?? Date.now();
    times.set(path, time);
    return time;
  };
  return { files, differing, changedAt };
}
