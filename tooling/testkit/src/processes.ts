import { spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";

/** Slim Linux images have no `ps`. */
function stateOf(pid: number): string {
  if (process.platform !== "linux") {
    return spawnSync("ps", ["-o", "stat=", "-p", String(pid)], { encoding: "utf8" }).stdout.trim();
  }
  try {
    return readFileSync(`/proc/${pid}/stat`, "utf8").split(") ").at(-1) ?? "";
  } catch {
    return "";
  }
}

/** A zombie has ended; only its parent has not asked yet. */
export const isRunning = (pid: number): boolean => /^[^Z]/.test(stateOf(pid));
