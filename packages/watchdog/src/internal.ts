// For Crossexamine's own packages. It may change in any release.

export { isFirstMention, pruneGuards } from "./bounce-guard.ts";
export { takeDailyTurn, takenToday } from "./daily-limit.ts";
export { DiskError, diskError, isDiskFull } from "./disk-fault.ts";
export { removeTree } from "./remove-tree.ts";
export { retryAfterMs } from "./retry.ts";
export { activeVariable } from "./run-process.ts";
export { onShutdown } from "./shutdown.ts";
export { isTooSlow, listSlowChecks, noteRun, type SlowCheck } from "./slow-checks.ts";
export { createOnce, digest, keepNewest, pathsIn, readState, writeWhole } from "./state-files.ts";
export { isAlive, reapTempDirs } from "./temp-dir.ts";
