import { lstatSync } from "node:fs";
import { dirname, join } from "node:path";
import { bytesOfNames } from "@crossexamine/core/internal";
import { statOf } from "@crossexamine/ecosystems/kit";
import type { Repository } from "@crossexamine/verifier";
import { fileClockLead } from "./file-clock.ts";
import { listed, readMoves } from "./history.ts";

function stampOf(path: string): number {
  try {
    return Math.floor(lstatSync(bytesOfNames(path)).mtimeMs);
  } catch {
    return dirname(path) === path ? 0 : stampOf(dirname(path));
  }
}

/** When a file was last written, by this machine's clock. For one that is gone, when its nearest folder last changed. */
export const changedAt = (repository: Repository, path: string): number =>
  stampOf(join(repository.root, path)) - fileClockLead(repository);

/** When a file was made, by this machine's clock. It is long ago if the file is gone, or the system does not say. */
export const createdAt = (repository: Repository, path: string): number =>
  Math.floor(statOf(bytesOfNames(join(repository.root, path)))?.birthtimeMs ?? 0) - fileClockLead(repository);

/** Something in the working tree that changed after `time`, in words; undefined if nothing did. */
export async function changedAfter(
  repository: Repository,
  time: number,
  matters: (path: string) => boolean = () => true,
): Promise<string | undefined> {
  const [paths, moves] = await Promise.all([
    listed(repository, "ls-files", "--cached", "--others", "--exclude-standard"),
    readMoves(repository),
  ]);
  // A new branch leaves HEAD at its commit. If such a move changes a file after all, that file's time shows it.
  const move = moves.find(
    ({ at, action, commit }, index) => at > time && action !== "commit" && commit !== moves[index + 1]?.commit,
  );
  if (move) return `a git ${move.action}`;
  return paths.find((path) => matters(path) && changedAt(repository, path) > time);
}
