export { type BounceGuard, openBounceGuard } from "./bounce-guard.ts";
export { type Breaker, type Circuit, openBreaker, type Trip } from "./breaker.ts";
export { type Allowance, type Budget, createBudget } from "./budget.ts";
export { type RetryPolicy, withRetries } from "./retry.ts";
export { type Limits, type ProcessRequest, type ProcessResult, runProcess } from "./run-process.ts";
export { withTempDir } from "./temp-dir.ts";
