// For Crossexamine's own packages. It may change in any release.

export { leadingFlags, readArguments } from "./commands/arguments.ts";
export { type Effect, effectOf } from "./commands/effects.ts";
export { readGitCall } from "./commands/git-call.ts";
export type { Invocation } from "./commands/invocation.ts";
export { withoutLauncher } from "./commands/launchers.ts";
export { recogniseCheck } from "./commands/recognise.ts";
export { isRepeatable } from "./commands/repeatable.ts";
export { discoverCheck } from "./discovery/discover-check.ts";
export { justRecipeNames } from "./discovery/just.ts";
export { make } from "./discovery/make.ts";
export { foldersUp, readManifest, readText } from "./discovery/manifests.ts";
export { lockfiles } from "./discovery/npm.ts";
export type { ProjectFiles } from "./discovery/project-files.ts";
export { taskScript } from "./discovery/task-script.ts";
export { snapshotOfFolder, withFolderRepository } from "./flip/folders.ts";
export { describeError, missingNameIn, signatureOf } from "./flip/gates/reason.ts";
export { runTrial, type TrialRequest } from "./flip/trial.ts";
export { git } from "./git/git.ts";
export { listWorktrees } from "./git/repository.ts";
export { runGit } from "./git/run-git.ts";
export { carryOut, installLogOf } from "./install/install.ts";
export { type Plan, planInstall } from "./install/plan.ts";
export { withInstalled } from "./install/shelf.ts";
export { canRefute, failuresOf, isPlain, neverGotGoing, testsRun, wasUnbuilt } from "./judge/failures.ts";
export {
  doubt,
  type FailureRuling,
  judgeAgainstControl,
  judgeAgainstRecord,
  repeatedFailures,
} from "./judge/judge-failure.ts";
export { isAbnormalExit } from "./judge/judge-run.ts";
export { stableMessage } from "./reading/stable.ts";
export { detectRunner } from "./runners/detect.ts";
export { isInert, isTestPath, languageOf } from "./runners/languages.ts";
export { placeTest } from "./runners/place.ts";
export { withTestsOf } from "./runners/with-tests-of.ts";
export { readSteps } from "./shell/read-steps.ts";
export type { Step } from "./shell/step.ts";
export { snapshotOfIndex } from "./snapshot/committed.ts";
export { graftSnapshot } from "./snapshot/graft.ts";
export { filesOfSnapshot } from "./snapshot/project-files.ts";
export { type ChangedPath, changedPaths, openSnapshot } from "./snapshot/read.ts";
export { filesHolding } from "./snapshot/search.ts";
export { exportSnapshot, importSnapshot } from "./snapshot/transfer.ts";
