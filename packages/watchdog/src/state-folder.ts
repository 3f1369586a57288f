import { basename, join } from "node:path";
import { createOnce, keepNewest, pathsIn, readState, writeWhole } from "./state-files.ts";

/**
 * A folder of small files that several processes share without a lock, any of which may be killed at any moment.
 * The first write creates it. A write that fails throws a `DiskError`.
 */
export interface StateFolder {
  readonly path: string;
  /** The folder of this name inside it. */
  folder(name: string): StateFolder;
  /** The names of its files and folders, in no particular order. */
  names(): string[];
  /** The same entries, as paths. */
  paths(): string[];
  /** The JSON in a file, or undefined if the file is missing or damaged. */
  read(name: string): unknown;
  /** Stores data as JSON. Readers see the old content or the new, and never a part. */
  write(name: string, data: unknown): void;
  /** Stores text or bytes in the same way. With `flush`, the file is also whole after a power cut. */
  writeRaw(name: string, content: string | Uint8Array, options?: { flush?: boolean }): void;
  /** Creates a file unless it exists. Of all the processes that try, exactly one gets true. */
  createOnce(name: string, data?: unknown): boolean;
  /** Removes all but the `count` newest entries, and any that is older than `maxAgeMs`. */
  keepNewest(count: number, maxAgeMs?: number): void;
}

/** Opens the folder whose path has these parts. Opening touches nothing on disk. */
export function openStateFolder(...parts: string[]): StateFolder {
  const path = join(...parts);
  return {
    path,
    folder: (name) => openStateFolder(path, name),
    names: () => pathsIn(path).map((entry) => basename(entry)),
    paths: () => pathsIn(path),
    read: (name) => readState(join(path, name)),
    write: (name, data) => writeWhole(join(path, name), JSON.stringify(data)),
    writeRaw: (name, content, options) => writeWhole(join(path, name), content, options),
    createOnce: (name, data) => createOnce(join(path, name), JSON.stringify(data)),
    keepNewest: (count, maxAgeMs) => keepNewest(path, count, maxAgeMs),
  };
}
