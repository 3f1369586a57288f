export { checkEarly } from "./background/early.ts";
export { noteEdit, stopBackgroundWork } from "./background/notes.ts";
export { listenForLateBreak } from "./background/wake.ts";
export { superviseCommit } from "./commit/supervise-commit.ts";
export { superviseStart } from "./start/supervise-start.ts";
export { secondSeatTurnsToday } from "./state/daily-limit.ts";
export { type HookError, keepAndTell, keepFault, readRecentErrors } from "./state/hook-errors.ts";
export { superviseStop } from "./stop/supervise-stop.ts";
export type { HookOptions } from "./supervision.ts";
