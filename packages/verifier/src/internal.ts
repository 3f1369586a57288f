// For Crossexamine's own packages. It may change in any release.

export {
  discoverCheck,
  type Effect,
  effectOf,
  foldersUp,
  type Invocation,
  isInert,
  isRepeatable,
  isTestPath,
  type ProjectFiles,
  readGitCall,
  readSteps,
  recogniseCheck,
  type Step,
  stableMessage,
  taskScript,
  withoutLauncher,
  withTestsOf,
} from "@crossexamine/ecosystems";
export { leadingFlags, readArguments, readManifest, readText } from "@crossexamine/ecosystems/kit";
export { describeError, missingNameIn, signatureOf } from "./flip/gates/reason.ts";
export { runTrial, type TrialRequest } from "./flip/trial.ts";
export { git } from "./git/git.ts";
export { runGit } from "./git/run-git.ts";
export { listWorktrees } from "./git/worktrees.ts";
export { carryOut, installLogOf } from "./install/install.ts";
export { type Plan, planInstall } from "./install/plan.ts";
export { withInstalled } from "./install/stored.ts";
export { canRefute, failuresOf, isPlain, neverGotGoing, repeatedFailures, testsRun } from "./judge/failures.ts";
export { isAbnormalExit } from "./judge/judge-run.ts";
export { runAndReport } from "./judge/request.ts";
export { failuresIn, sortRuns } from "./judge/runs.ts";
export { snapshotOfIndex } from "./snapshot/committed.ts";
export { snapshotOfFolder, withFolderRepository } from "./snapshot/folders.ts";
export { graftSnapshot } from "./snapshot/graft.ts";
export { detectRunner, openProject as filesOfSnapshot, placeTest } from "./snapshot/project.ts";
export { type ChangedPath, changedPaths, openSnapshot } from "./snapshot/read.ts";
export { filesHolding } from "./snapshot/search.ts";
export { exportSnapshot, importSnapshot } from "./snapshot/transfer.ts";
