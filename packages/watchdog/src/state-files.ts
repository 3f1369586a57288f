import { createHash } from "node:crypto";
import { lstatSync, mkdirSync, readdirSync, readFileSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { codeOf } from "@crossexamine/core/internal";

// Hooks run side by side and may be killed at any moment, so their state is small files that need no lock.

/** A file name that stands for the data. */
export const digest = (data: unknown): string =>
  createHash("sha256").update(JSON.stringify(data)).digest("hex").slice(0, 32);

/** Readers see the old content or the new, never a part. */
export function writeWhole(path: string, content: string | Uint8Array): void {
  mkdirSync(dirname(path), { recursive: true, mode: 0o700 });
  const draft = `${path}.${process.pid}.draft`;
  writeFileSync(draft, content, { mode: 0o600 });
  renameSync(draft, path);
}

/** True for exactly one of all who ask. */
export function createOnce(path: string, content = ""): boolean {
  mkdirSync(dirname(path), { recursive: true, mode: 0o700 });
  try {
    writeFileSync(path, content, { flag: "wx", mode: 0o600 });
    return true;
  } catch (error) {
    if (codeOf(error) === "EEXIST") return false;
    throw error;
  }
}

/** Undefined for a file that is missing or damaged. */
export function readState(path: string): unknown {
  try {
    return JSON.parse(readFileSync(path, "utf8"));
  } catch {
    return undefined;
  }
}

export function pathsIn(folder: string): string[] {
  try {
    return readdirSync(folder).flatMap((name) => (name.endsWith(".draft") ? [] : join(folder, name)));
  } catch {
    return [];
  }
}

const changedAt = (path: string) => lstatSync(path, { throwIfNoEntry: false })?.mtimeMs ?? 0;

/** Removes all but the `count` newest entries of a folder, and any older than `maxAgeMs`. */
export function keepNewest(folder: string, count: number, maxAgeMs = Number.POSITIVE_INFINITY): void {
  const entries = pathsIn(folder).map((path) => ({ path, at: changedAt(path) }));
  for (const [rank, { path, at }] of entries.sort((a, b) => b.at - a.at).entries()) {
    if (rank >= count || Date.now() - at > maxAgeMs) rmSync(path, { recursive: true, force: true });
  }
}
