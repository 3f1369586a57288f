export { git } from "./git/git.ts";
export { findRepository, listWorktrees, type Repository } from "./git/repository.ts";
export { snapshotOfIndex, snapshotOfRevision } from "./snapshot/committed.ts";
export { pruneSnapshots } from "./snapshot/prune.ts";
export { type ChangedPath, changedPaths, listSnapshotFiles, openSnapshot, readSnapshotFile } from "./snapshot/read.ts";
export { type Snapshot, SnapshotError } from "./snapshot/snapshot.ts";
export { takeSnapshot } from "./snapshot/take.ts";
