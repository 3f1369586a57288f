import { existsSync, lstatSync, readlinkSync, symlinkSync } from "node:fs";
import { codeOf } from "@crossexamine/core/internal";
import { isAlive } from "@crossexamine/watchdog/internal";

/** No hook runs for longer, and by then its process id may be another's. */
const longestHookMs = 10 * 60_000;

/** Read early: once the front is killed, the parent is a process that lives for ever. */
const front = process.ppid;

function isHeld(attempt: string): boolean {
  const stats = lstatSync(attempt);
  return stats.isSymbolicLink() && Date.now() - stats.mtimeMs < longestHookMs && isAlive(Number(readlinkSync(attempt)));
}

/**
 * True for one of the hooks that would deliver the same letter, and for another if that one ends without a receipt.
 * Each attempt is a link that holds the id of its front process, since a link appears together with its content.
 */
export function takeForDelivery(receipt: string): boolean {
  for (let number = 1; ; number++) {
    const attempt = `${receipt}.attempt-${number}`;
    try {
      symlinkSync(String(front), attempt);
      // The last holder may have finished just now.
      return !existsSync(receipt);
    } catch (error) {
      if (codeOf(error) !== "EEXIST") throw error;
    }
    if (isHeld(attempt)) return false;
  }
}
