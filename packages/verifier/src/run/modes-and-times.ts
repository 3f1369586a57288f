import { chmodSync, lutimesSync } from "node:fs";
import { dirname } from "node:path";
import { isSource, isTestPath } from "@crossexamine/ecosystems";
import { statOf } from "@crossexamine/ecosystems/kit";
import { type Checkout, checkoutGit } from "./checkout.ts";
import { digestOf, isRealFolder } from "./files.ts";
import type { LiveComparison } from "./live-comparison.ts";

export interface Timing {
  /**
   * Cargo, make and tsc take a file that is older than their last build for unchanged. Where such a cache is at hand,
   * a file gets the time of its last change, which cannot be set back, and not the time of its last modification.
   */
  byChange: boolean;
  /** By path, the earliest time that a file may have. */
  earliest: Map<string, number>;
}

const permissions = 0o777;
const usualModes = new Set([0o644, 0o664, 0o755, 0o775]);
const isExecutable = (mode: number) => (mode & 0o100) !== 0;

/** For a snapshot that takes nothing from the working tree. */
export function setEarliestTimes(checkout: Checkout, { earliest }: Timing): void {
  for (const [path, time] of earliest) {
    const file = `${checkout.files}/${path}`;
    if (isRealFolder(checkout.files, dirname(path)) && statOf(file)) lutimesSync(file, new Date(), time / 1000);
  }
}

/** Gives the checkout's files the modes and times that they have in the working tree. Others count as just written. */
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
    const isData = () => isTestPath(path) && !isSource(path);
    const isEdited = timing.byChange && original?.ctimeMs !== original?.mtimeMs && !isData();
    const own = live.differing.has(path) ? undefined : isEdited ? original?.ctimeMs : original?.mtimeMs;
    const earliest = timing.earliest.get(path);
    const time = Math.max(own ?? earliest ?? now, earliest ?? Number.NEGATIVE_INFINITY);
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
