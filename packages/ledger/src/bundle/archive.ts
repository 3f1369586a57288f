import { messageOf } from "@crossexamine/core";
import { type UnzipFileInfo, unzipSync, type Zippable, zipSync } from "fflate";
import { byUtf8 } from "./bytes.ts";
import { pathFaults } from "./paths.ts";
import { BundleRefusal } from "./refusal.ts";
import type { TreeFile } from "./tree.ts";

const mebibyte = 1024 * 1024;

/** The most entries that a bundle may have, and the largest sizes of one entry and of the whole. */
export const limits = Object.freeze({ entries: 60_000, entryBytes: 64 * mebibyte, archiveBytes: 512 * mebibyte });

const unix = 3;
const zipModes = { "100644": 0o100644, "100755": 0o100755, "120000": 0o120777 };

/** Entries are sorted, uncompressed and given a fixed time, so the same files always make the same archive. */
export function packArchive(files: readonly TreeFile[]): Uint8Array {
  // A ZIP holds local time, so a date made in local time gives the same bytes in every zone.
  const mtime = new Date(2000, 0, 1, 12);
  const entries: Zippable = {};
  for (const { path, mode, content } of files.toSorted((one, other) => byUtf8(one.path, other.path))) {
    entries[path] = [content, { level: 0, mtime, os: unix, attrs: zipModes[mode] * 0x10000 }];
  }
  return zipSync(entries);
}

export function enforceLimits(entries: readonly { name: string; size: number }[]): void {
  if (entries.length > limits.entries) {
    throw new BundleRefusal("too_large", `It has more than ${limits.entries} entries.`);
  }
  const large = entries.find(({ size }) => size > limits.entryBytes);
  if (large) throw new BundleRefusal("too_large", `${large.name} is larger than ${limits.entryBytes / mebibyte} MiB.`);
  if (entries.reduce((total, { size }) => total + size, 0) > limits.archiveBytes) {
    throw new BundleRefusal("too_large", `It is larger than ${limits.archiveBytes / mebibyte} MiB.`);
  }
}

function unzip(archive: Uint8Array, filter?: (entry: UnzipFileInfo) => boolean): Record<string, Uint8Array> {
  try {
    return unzipSync(archive, { filter });
  } catch (error) {
    if (error instanceof BundleRefusal) throw error;
    throw new BundleRefusal("malformed", `It is not a whole ZIP archive (${messageOf(error)}).`);
  }
}

/** Reads only the archive's directory. */
function listEntries(archive: Uint8Array): UnzipFileInfo[] {
  const listed: UnzipFileInfo[] = [];
  unzip(archive, (entry) => {
    if (listed.push(entry) > limits.entries) enforceLimits(listed);
    return false;
  });
  return listed;
}

/** The entries by path, in memory. Their names and sizes are checked before any content is read. */
export function unpackArchive(archive: Uint8Array): Map<string, Uint8Array> {
  const listed = listEntries(archive);
  const compressed = listed.find(({ compression }) => compression !== 0);
  if (compressed) throw new BundleRefusal("malformed", `${compressed.name} is compressed, which no entry may be.`);
  enforceLimits(listed);
  const names = listed.map(({ name }) => name);
  const [fault] = pathFaults(names);
  if (fault) throw new BundleRefusal("unsafe_path", `The entry ${JSON.stringify(fault.path)} ${fault.problem}.`);
  return new Map(Object.entries(unzip(archive)));
}
