import { codeOf, InputError, messageOf } from "@crossexamine/core";

/** A disk is full, or a folder cannot be written. That says nothing about any claim. */
export class DiskError extends InputError {}

export const isDiskFull = (error: unknown): boolean => codeOf(error) === "ENOSPC" || codeOf(error) === "EDQUOT";

/** Explains a write to the folder that failed. */
export function diskError(folder: string, cause: unknown): DiskError {
  const remedy = isDiskFull(cause) ? "Free some space on that disk." : "Make that folder writable.";
  return new DiskError(`Cannot write in ${folder}: ${messageOf(cause).replace(/, \w+(?: '.*)?$/s, "")}.`, remedy, {
    cause,
  });
}
