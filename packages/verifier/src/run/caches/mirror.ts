import { constants, lutimesSync, mkdirSync, readlinkSync, symlinkSync } from "node:fs";
import { copyFile } from "node:fs/promises";
import { join } from "node:path";
import { namesIn, statOf } from "@crossexamine/ecosystems/kit";
import { removeTree } from "@crossexamine/watchdog";

export interface MirrorOptions {
  /** When the two were last made the same. A file that has changed on neither side since is left as it is. */
  since?: number;
  /** Files that were last written before this are left out. */
  newerThan?: number;
  signal?: AbortSignal;
}

/** Makes `to` a copy of the file or folder `from`, with its times, whatever has been done to `to`. It follows no link. */
export async function mirror(from: string, to: string, options: MirrorOptions = {}): Promise<void> {
  const { since = 0, newerThan = 0, signal } = options;
  const [original, copy] = [statOf(from), statOf(to)];
  if (original?.isDirectory()) {
    signal?.throwIfAborted();
    if (!copy?.isDirectory() || (copy.mode & 0o700) !== 0o700) {
      removeTree(to);
      mkdirSync(to, { recursive: true });
    }
    for (const name of new Set([...namesIn(from), ...namesIn(to)]))
      await mirror(join(from, name), join(to, name), options);
    return;
  }
  if (original && copy && !copy.isDirectory() && Math.max(original.ctimeMs, copy.ctimeMs) <= since) return;
  if (copy) removeTree(to);
  if (original?.isSymbolicLink()) symlinkSync(readlinkSync(from), to);
  if (!original?.isFile() || original.mtimeMs < newerThan) return;
  await copyFile(from, to, constants.COPYFILE_FICLONE);
  lutimesSync(to, original.atime, original.mtimeMs / 1000);
}
