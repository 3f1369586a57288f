// For Crossexamine's own packages. It may change in any release.

export { describeError, missingNameIn, signatureOf } from "./flip/gates/reason.ts";
export { git } from "./git/git.ts";
export { runGit } from "./git/run-git.ts";
export { listWorktrees } from "./git/worktrees.ts";
export { carryOut, installLogOf } from "./install/install.ts";
export { type Plan, planInstall } from "./install/plan.ts";
export { withInstalled } from "./install/stored.ts";
export {
  canRefute,
  factsAbout,
  isPlain,
  neverGotGoing,
  repeatedFailures,
  sameFailure,
  testsRun,
} from "./judge/failures.ts";
export { isAbnormalExit } from "./judge/judge-run.ts";
export { runAndReport } from "./judge/request.ts";
export { failuresIn, sortRuns } from "./judge/runs.ts";
export { isGeneratedSource } from "./run/ignored-files.ts";
export { diskUsage } from "./snapshot/disk-usage.ts";
export { holdSnapshot, releaseSnapshot } from "./snapshot/holds.ts";
export { openInBulk } from "./snapshot/in-bulk.ts";
export { listLeftOut } from "./snapshot/left-out.ts";
export { storeGit } from "./snapshot/store.ts";
