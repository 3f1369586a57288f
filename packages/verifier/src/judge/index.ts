export type { Comparison } from "./comparison.ts";
export { failuresOf } from "./failures.ts";
export { type JudgedCheck, judgeCheck } from "./judge-check.ts";
export { judgeRun } from "./judge-run.ts";
export type { CodeFacts, Control, Lacks, VerifyRequest } from "./request.ts";
export type { CheckRuling } from "./standing.ts";
export { type VerifiedCheck, verifyCheck } from "./verify-check.ts";
