export type { TestFile } from "@crossexamine/ecosystems";
export { readOutput } from "@crossexamine/ecosystems";
export { type FlipRuling, judgeFlip } from "./flip/judge-flip.ts";
export type { FlipRequest } from "./flip/prepare.ts";
export { runFlip } from "./flip/run-flip.ts";
export type { TrialSettings } from "./flip/trial.ts";
export { runTrial, type TrialRequest } from "./flip/trial.ts";
export { findRepository, type Repository } from "./git/repository.ts";
export * from "./judge/index.ts";
export { findWants, type Wants } from "./run/find-wants.ts";
export { findStaleOutput } from "./run/generated-output.ts";
export { grantedValues } from "./run/grants.ts";
export type { Withheld } from "./run/provisions.ts";
export { type CheckRun, runCheck } from "./run/run-check.ts";
export { type ToolchainFault, tryToolchains } from "./run/try-toolchains.ts";
export { findWithheld } from "./run/withheld.ts";
export { chooseSandbox, type SandboxChoice, type SandboxWish } from "./sandbox/choose.ts";
export { type Grants, isSelfContained, type Sandbox } from "./sandbox/sandbox.ts";
export { learnSecrets } from "./secrets/learn.ts";
export { filteredAmong, secretFilesOf } from "./secrets/secret-files.ts";
export { snapshotOfIndex, snapshotOfRevision } from "./snapshot/committed.ts";
export { snapshotOfFolder, withFolderRepository } from "./snapshot/folders.ts";
export { graftSnapshot, withFiles } from "./snapshot/graft.ts";
export { detectRunner, openProject, placeTest } from "./snapshot/project.ts";
export { pruneSnapshots } from "./snapshot/prune.ts";
export {
  type ChangedPath,
  changedPaths,
  listSnapshotFiles,
  openSnapshot,
  readSnapshotBytes,
  readSnapshotFile,
} from "./snapshot/read.ts";
export { filesHolding } from "./snapshot/search.ts";
export { type Snapshot, SnapshotError } from "./snapshot/snapshot.ts";
export { takeSnapshot } from "./snapshot/take.ts";
export { exportSnapshot, importSnapshot } from "./snapshot/transfer.ts";
