import { createHash } from "node:crypto";
import {
  existsSync,
  lstatSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  renameSync,
  rmSync,
  writeFileSync,
} from "node:fs";
import { dirname, join } from "node:path";
import { codeOf } from "@crossexamine/core";
import { diskError } from "./disk-fault.ts";

// Hooks run side by side and may be killed at any moment, so their state is small files that need no lock.

/** A file name that stands for any JSON data, and reveals none of it. */
export const fileNameFor = (data: unknown): string =>
  createHash("sha256").update(JSON.stringify(data)).digest("hex").slice(0, 32);

/** Readers see the old content or the new, never a part. With `flush`, that holds after a power cut too. */
export function writeWhole(path: string, content: string | Uint8Array, { flush = false } = {}): void {
  const draft = `${path}.${process.pid}.draft`;
  try {
    mkdirSync(dirname(path), { recursive: true, mode: 0o700 });
    writeFileSync(draft, content, { mode: 0o600, flush });
    renameSync(draft, path);
  } catch (error) {
    if (existsSync(draft)) rmSync(draft);
    throw diskError(dirname(path), error);
  }
}

/** Creates the file unless it exists. Of all the processes that try, exactly one gets true. */
export function createOnce(path: string, content = ""): boolean {
  try {
    mkdirSync(dirname(path), { recursive: true, mode: 0o700 });
    writeFileSync(path, content, { flag: "wx", mode: 0o600 });
    return true;
  } catch (error) {
    if (codeOf(error) === "EEXIST" && existsSync(path)) return false;
    throw diskError(dirname(path), error);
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

function entriesOf(folder: string): string[] {
  try {
    return readdirSync(folder).map((name) => join(folder, name));
  } catch {
    return [];
  }
}

const isDraft = (path: string) => path.endsWith(".draft");
/** A draft of this age was left by a writer that was killed. */
const draftLifeMs = 60_000;

export const pathsIn = (folder: string): string[] => entriesOf(folder).filter((path) => !isDraft(path));

const changedAt = (path: string) => lstatSync(path, { throwIfNoEntry: false })?.mtimeMs ?? 0;

/** Removes all but the `count` newest entries of a folder, any older than `maxAgeMs`, and abandoned drafts. */
export function keepNewest(folder: string, count: number, maxAgeMs = Number.POSITIVE_INFINITY): void {
  const entries = entriesOf(folder).map((path) => ({ path, at: changedAt(path) }));
  let rank = 0;
  for (const { path, at } of entries.sort((a, b) => b.at - a.at)) {
    const age = Date.now() - at;
    const isDue = isDraft(path) ? age > draftLifeMs : ++rank > count || age > maxAgeMs;
    if (isDue) rmSync(path, { recursive: true, force: true });
  }
}
