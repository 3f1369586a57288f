import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import type { Turn } from "@crossexamine/slicer";
import { type Repository, readSnapshotFile, type Snapshot, snapshotOfRevision } from "@crossexamine/verifier";
import { lastSeen } from "../files/file-history.ts";
import { actionsOf } from "../record/actions.ts";
import { commitAt, commitOf } from "./history.ts";

/** The commit that was checked out when the turn began, else HEAD. Undefined before the first commit. */
export async function committedBaseline(repository: Repository, turn?: Turn): Promise<Snapshot | undefined> {
  const commit = (await commitAt(repository, turn?.startedAt)) ?? (await commitOf(repository, "HEAD"));
  return commit === undefined ? undefined : snapshotOfRevision(repository, commit);
}

/** A file as it was before the agent could change it; undefined if there was none. */
export async function readAsBeforeTurn(
  repository: Repository,
  path: string,
  turn?: Turn,
): Promise<string | Uint8Array | undefined> {
  if (turn && lastSeen(path, actionsOf(turn)).state !== "untouched") {
    const baseline = await committedBaseline(repository, turn);
    return baseline && readSnapshotFile(baseline, path);
  }
  const file = join(repository.root, path);
  return existsSync(file) ? readFileSync(file) : undefined;
}
