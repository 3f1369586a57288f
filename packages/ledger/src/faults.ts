import { InputError } from "@crossexamine/core";
import { codeOf, messageOf } from "@crossexamine/core/internal";

export const startAfresh = "Restore it from a backup, or move it aside to start a new ledger.";

const damaged = { state: "is damaged", remedy: startAfresh };
const locked = { state: "is locked by another process", remedy: "Try again when that process has finished." };
const full = { state: "cannot grow", remedy: "Free some disk space, or run `cx ledger prune`." };
const unusable = { state: "cannot be used", remedy: "Check its permissions, its folder and the disk." };

/** By SQLite's primary result code. 1 is a missing table or column, since the statements are fixed. */
const faults = new Map([
  [1, damaged],
  [3, unusable],
  [5, locked],
  [8, unusable],
  [10, unusable],
  [11, damaged],
  [13, full],
  [14, unusable],
  [19, damaged],
  [26, damaged],
]);

function faultOf(error: unknown) {
  if (!(error instanceof Error)) return undefined;
  if ("errcode" in error && typeof error.errcode === "number") return faults.get(error.errcode & 0xff);
  if ("syscall" in error) return codeOf(error) === "ENOSPC" ? full : unusable;
  return undefined;
}

export const isLocked = (error: unknown): boolean => faultOf(error) === locked;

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
