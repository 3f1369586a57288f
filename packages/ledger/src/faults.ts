import { codeOf, InputError, messageOf } from "@crossexamine/core";

export const startAfresh = "Restore it from a backup, or move it aside to start a new ledger.";

const damaged = { state: "is damaged", remedy: startAfresh };
const locked = { state: "is locked by another process", remedy: "Try again when that process has finished." };
const full = { state: "cannot grow", remedy: "Free some disk space. Pruning the ledger needs some too." };
const readOnly = { state: "is read-only", remedy: "Make it and its folder writable." };
const unusable = { state: "cannot be used", remedy: "Check its permissions, its folder and the disk." };

/** The keys are SQLite's primary result codes. Our statements are fixed, so code 1 means a missing table or column. */
const faults = new Map([
  [1, damaged],
  [3, unusable],
  [5, locked],
  [8, readOnly],
  [10, unusable],
  [11, damaged],
  [13, full],
  [14, unusable],
  [19, damaged],
  [26, damaged],
]);

/** The driver for Node 20 gives no code for a fault that it meets between two rows. */
const codesByMessage = new Map([
  ["database is locked", 5],
  ["attempt to write a readonly database", 8],
  ["disk I/O error", 10],
  ["database disk image is malformed", 11],
  ["database or disk is full", 13],
  ["file is not a database", 26],
]);

const systemFaults = new Map<string | undefined, typeof full>([
  ["ENOSPC", full],
  ["EDQUOT", full],
  ["EROFS", readOnly],
]);

function faultOf(error: unknown) {
  if (!(error instanceof Error)) return undefined;
  if ("errcode" in error && typeof error.errcode === "number") return faults.get(error.errcode & 0xff);
  if ("syscall" in error) return systemFaults.get(codeOf(error)) ?? unusable;
  return faults.get(codesByMessage.get(error.message) ?? 0);
}

/** Whether the error came from another process's lock, so that the same call may succeed later. */
export const isLedgerLocked = (error: unknown): boolean =>
  faultOf(error instanceof InputError ? error.cause : error) === locked;

export const isDamage = (error: unknown): boolean => faultOf(error) === damaged;

/** The ledger is sound, but cannot be written now. */
export const isHindrance = (error: unknown): boolean => faultOf(error) !== undefined && !isDamage(error);

/** Runs the work, turning the faults of SQLite and of the file system into errors that a user can act on. */
export function explainingFaults<Result>(path: string, work: () => Result): Result {
  try {
    return work();
  } catch (cause) {
    const fault = faultOf(cause);
    if (!fault) throw cause;
    throw new InputError(`The ledger ${path} ${fault.state}: ${messageOf(cause)}`, fault.remedy, { cause });
  }
}
