import { chmodSync, lutimesSync } from "node:fs";
import { isSource, isTestPath } from "@crossexamine/ecosystems";
import { statOf } from "@crossexamine/ecosystems/kit";
import { type Checkout, checkoutGit } from "./checkout.ts";
import { digestOf } from "./files.ts";
import type { LiveComparison } from "./live-comparison.ts";

/**
 * Which time a file gets that has the live file's content. Any other counts as just written.
 * Cargo, make and tsc take a file that is older than their last build for unchanged. So where the user's cache is at
 * hand it is the time of the last change, which cannot be set back, and where the copy has its own cache it is now.
 */
export type Timing = "modified" | "changed" | "now";

const permissions = 0o777;
const usualModes = new Set([0o644, 0o664, 0o755, 0o775]);
const isExecutable = (mode: number) => (mode & 0o100) !== 0;

/** Gives the checkout's files the modes and times that they have in the working tree. */
export async function setModesAndTimes(checkout: Checkout, live: LiveComparison, timing: Timing): Promise<void> {
  const now = Date.now();
  let touched = false;
  for (const path of live.files) {
    const file = `${checkout.files}/${path}`;
    const [stats, original] = [statOf(file), live.statOf(path)];
    if (!stats) continue;
    // Whether a file can be executed is the snapshot's to say.
    const agrees = original?.isFile() && isExecutable(original.mode) === isExecutable(stats.mode);
    const usual = isExecutable(stats.mode) ? 0o755 : 0o644;
    const mode = original && agrees ? (original.mode & permissions) | 0o400 : usual;
    if (stats.isFile() && (stats.mode & permissions) !== mode) {
      chmodSync(file, mode);
      touched = true;
    }
    // Tests may look at the time of their data, which is seldom compiled.
    const isData = timing === "changed" && isTestPath(path) && !isSource(path);
    const times = { now, modified: original?.mtimeMs, changed: isData ? original?.mtimeMs : original?.ctimeMs };
    const time = (live.differing.has(path) ? undefined : times[timing]) ?? now;
    if (Math.abs(stats.mtimeMs - time) < 0.01) continue;
    lutimesSync(file, new Date(now), time / 1000);
    touched = true;
  }
  // Otherwise the next sync would take every file for changed.
  if (touched) await checkoutGit(checkout, ["update-index", "-q", "--refresh"]);
}

/** The owner keeps every right to a folder, since the copy must be filled and removed. */
export function setFolderModes(copy: string, folders: string[], live: LiveComparison): void {
  for (const path of folders) {
    const [stats, original] = [statOf(`${copy}/${path}`), live.statOf(path)];
    const mode = original?.isDirectory() ? (original.mode & permissions) | 0o700 : 0o755;
    if (stats?.isDirectory() && (stats.mode & permissions) !== mode) chmodSync(`${copy}/${path}`, mode);
  }
}

/** The modes that a plain checkout would not have. */
export function unusualModes(live: LiveComparison, folders: string[]): [string, number][] {
  return [...live.files, ...folders].flatMap((path): [string, number][] => {
    const stats = live.statOf(path);
    return !stats || stats.isSymbolicLink() || usualModes.has(stats.mode & permissions) ? [] : [[path, stats.mode]];
  });
}

/** Differs when a file of the copy would get another time. */
export const digestOfTimes = (live: LiveComparison): string =>
  digestOf(live.files.map((path) => (live.differing.has(path) ? 0 : live.statOf(path)?.mtimeMs)));
