import type { Stats } from "node:fs";
import { join } from "node:path";
import type { ProjectFiles } from "@crossexamine/ecosystems";
import { statOf, textOf } from "@crossexamine/ecosystems/kit";
import { changedPaths, listSnapshotFiles, readSnapshotFile } from "../snapshot/read.ts";
import type { Snapshot } from "../snapshot/snapshot.ts";
import { takeSnapshot } from "../snapshot/take.ts";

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

export async function compareWithLive(snapshot: Snapshot, signal?: AbortSignal): Promise<LiveComparison> {
  const { repository } = snapshot;
  const [files, live] = await Promise.all([listSnapshotFiles(snapshot), takeSnapshot(repository, { signal })]);
  const differing = new Set((await changedPaths(snapshot, live)).map(({ path }) => path));
  const known = new Map<string, Stats | undefined>();
  const liveStats = (path: string) => {
    if (!known.has(path)) known.set(path, statOf(`${repository.root}/${path}`));
    return known.get(path);
  };
  return { files, differing, statOf: liveStats, changedAt: (path) => liveStats(path)?.ctimeMs ?? Date.now() };
}

/** A snapshot's files. One that is the same in the working tree is read from there, which starts no process. */
export async function projectOf(snapshot: Snapshot, live?: LiveComparison): Promise<ProjectFiles> {
  const paths = new Set(live?.files ?? (await listSnapshotFiles(snapshot)));
  const isLive = (path: string) => live && !live.differing.has(path) && live.statOf(path)?.isFile();
  const read = async (path: string) => {
    if (!paths.has(path)) return undefined;
    return isLive(path) ? textOf(join(snapshot.repository.root, path)) : readSnapshotFile(snapshot, path);
  };
  return { paths, read };
}
