export { superviseCommit } from "./commit/supervise-commit.ts";
export { superviseStart } from "./start/supervise-start.ts";
export { secondSeatTurnsToday } from "./state/daily-limit.ts";
export { type HookError, keepFault, readRecentErrors } from "./state/hook-errors.ts";
export { listSlowChecks, type SlowCheck } from "./state/slow-checks.ts";
export { superviseStop } from "./stop/supervise-stop.ts";
export type { HookOptions } from "./supervision.ts";
