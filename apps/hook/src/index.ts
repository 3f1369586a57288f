export { listSlowChecks, type SlowCheck } from "@crossexamine/watchdog";
export { type HookError, readRecentErrors } from "./recent-errors.ts";
export { hearingsToday } from "./second-seat/allowance.ts";
