import { closeSync, openSync, readSync, statSync } from "node:fs";
import { InputError } from "@crossexamine/core";

const sizeOf = (path: string) => statSync(path, { throwIfNoEntry: false })?.size ?? 0;

/** Byte 18 of the header is 2 in a database that keeps a write-ahead log, as another tool may have arranged. */
function keepsLog(path: string): boolean {
  const [file, mode] = [openSync(path, "r"), Buffer.alloc(1)];
  try {
    readSync(file, mode, 0, 1, 18);
    return mode[0] === 2;
  } finally {
    closeSync(file);
  }
}

/** SQLite would take any log of this name for the ledger's, and copy its pages over the Cases. */
export function refuseStrayLog(path: string): void {
  const log = `${path}-wal`;
  if (sizeOf(log) === 0 || sizeOf(path) === 0 || keepsLog(path)) return;
  throw new InputError(`${log} belongs to another database, and would damage the ledger`, "Move that file aside.");
}
