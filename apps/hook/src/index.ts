export { listSlowChecks, type SlowCheck } from "@crossexamine/watchdog/internal";
export { type HookError, readRecentErrors } from "./recent-errors.ts";
export { hearingsToday } from "./second-seat/allowance.ts";
