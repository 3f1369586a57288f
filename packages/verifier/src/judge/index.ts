export type { Comparison } from "./comparison.ts";
export { failuresOf } from "./failures.ts";
export { judgeCheck } from "./judge-check.ts";
export type { CheckRuling } from "./judge-failure.ts";
export { judgeRun } from "./judge-run.ts";
export { type Control, type VerifiedCheck, type VerifyRequest, verifyCheck } from "./verify-check.ts";
