export { type Effect, effectOf } from "./commands/effects.ts";
export { readGitCall } from "./commands/git-call.ts";
export type { Invocation } from "./commands/invocation.ts";
export { recogniseCheck } from "./commands/recognise.ts";
export { discoverCheck } from "./discovery/discover-check.ts";
export type { ProjectFiles } from "./discovery/project-files.ts";
export { taskScript } from "./discovery/task-script.ts";
export * from "./execution.ts";
export { canRefute, failuresOf, isPlain } from "./judge/failures.ts";
export {
  type FailureRuling,
  judgeAgainstControl,
  judgeAgainstRecord,
  repeatedFailures,
} from "./judge/judge-failure.ts";
export { isAbnormalExit, judgeRun } from "./judge/judge-run.ts";
export * from "./proofs.ts";
export { readOutput } from "./reading/read-output.ts";
export { readSteps } from "./shell/read-steps.ts";
export type { Step } from "./shell/step.ts";
export { graftSnapshot } from "./snapshot/graft.ts";
