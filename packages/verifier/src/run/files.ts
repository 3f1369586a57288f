import { createHash } from "node:crypto";
import { mkdirSync, renameSync, type Stats, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { namesIn, realPathOf, statOf } from "@crossexamine/ecosystems/kit";
import { removeTree, runProcess } from "@crossexamine/watchdog";
import { SnapshotError } from "../snapshot/snapshot.ts";

export const digestOf = (value: unknown): string => createHash("sha256").update(JSON.stringify(value)).digest("hex");

/** Whether the folder lies in `root` with no link on the way, so that writing there stays inside. */
export const isRealFolder = (root: string, folder: string): boolean =>
  realPathOf(join(root, folder)) === join(root, folder) && !!statOf(join(root, folder))?.isDirectory();

export function* filesIn(path: string): Generator<Stats> {
  const stats = statOf(path);
  if (stats?.isFile()) yield stats;
  if (stats?.isDirectory()) for (const name of namesIn(path)) yield* filesIn(join(path, name));
}

export function makeFolder(...parts: string[]): string {
  mkdirSync(join(...parts), { recursive: true });
  return join(...parts);
}

export function moved(from: string, to: string): boolean {
  try {
    renameSync(from, to);
    return true;
  } catch {
    // Another run was first, or the two lie on different file systems.
    return false;
  }
}

/** Makes room for a new entry below `root`, by removing any link or file that stands in its way. Returns its path. */
export function clearWayTo(root: string, path: string): string {
  let folder = root;
  for (const name of dirname(path).split("/")) {
    folder = join(folder, name);
    if (statOf(folder)?.isDirectory()) continue;
    removeTree(folder);
    mkdirSync(folder);
  }
  removeTree(join(root, path));
  return join(root, path);
}

/** Writes a file below `root`, and never through a link. */
export function writeInside(root: string, path: string, content: string | Uint8Array): void {
  writeFileSync(clearWayTo(root, path), content);
}

const toolLimits = { deadlineMs: 300_000, idleMs: 300_000, outputBytes: 256 * 1024 * 1024 };

/** Runs one of the system's file tools, which are several times quicker than a walk in Node. */
export async function fileTool(argv: string[], signal?: AbortSignal): Promise<string> {
  const env = { PATH: `/usr/bin:/bin:${process.env.PATH}` };
  const result = await runProcess({ argv, cwd: "/", env, limits: toolLimits, signal });
  if (result.exitCode === 0) return result.stdout;
  const cause = result.stderr.split("\n")[0] || result.ending;
  throw new SnapshotError(
    `The copy could not be prepared: ${cause}.`,
    "Check the free disk space and file permissions.",
  );
}

/** Shares blocks with the source where the file system can. Never hard links: a write would reach the source. */
export async function cloneFiles(source: string, target: string, signal?: AbortSignal): Promise<void> {
  const copy = (...flags: string[]) => fileTool(["cp", "-RPp", ...flags, source, target], signal);
  await copy(process.platform === "darwin" ? "-c" : "--reflink=auto").catch(() => {
    removeTree(target);
    return copy();
  });
}
