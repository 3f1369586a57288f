export { listSlowChecks, type SlowCheck } from "@crossexamine/watchdog";
export { type HookError, readRecentErrors } from "./recent-errors.ts";
