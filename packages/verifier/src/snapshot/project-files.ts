import type { ProjectFiles } from "../discovery/project-files.ts";
import { listSnapshotFiles, readSnapshotFile } from "./read.ts";
import type { Snapshot } from "./snapshot.ts";

export async function filesOfSnapshot(snapshot: Snapshot): Promise<ProjectFiles> {
  return { paths: new Set(await listSnapshotFiles(snapshot)), read: (path) => readSnapshotFile(snapshot, path) };
}
