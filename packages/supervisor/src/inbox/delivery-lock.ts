import { existsSync, lstatSync, readlinkSync, symlinkSync } from "node:fs";
import { codeOf } from "@crossexamine/core";
import { isAlive } from "@crossexamine/watchdog";

/** No hook runs for longer than this, and by then its process id may belong to another process. */
const longestHookMs = 10 * 60_000;

function isHeld(lock: string): boolean {
  const stats = lstatSync(lock);
  return stats.isSymbolicLink() && Date.now() - stats.mtimeMs < longestHookMs && isAlive(Number(readlinkSync(lock)));
}

/**
 * Several hooks may find the same undelivered result, and this returns true for only one of them. That one delivers the
 * result and then creates the file `mark`. If its process dies first, the next hook to ask takes over.
 * A lock is a symbolic link to its holder's process id, because a link and its target appear in one step.
 */
export function lockForDelivery(mark: string, holderPid: number): boolean {
  for (let number = 1; ; number++) {
    const lock = `${mark}.attempt-${number}`;
    try {
      symlinkSync(String(holderPid), lock);
      // The previous holder may have finished just now.
      return !existsSync(mark);
    } catch (error) {
      if (codeOf(error) !== "EEXIST") throw error;
    }
    if (isHeld(lock)) return false;
  }
}
