import type { Turn } from "@crossexamine/slicer";
import { type Repository, type Snapshot, snapshotOfRevision } from "@crossexamine/verifier";
import { commitAt, commitOf } from "./history.ts";

/** The commit that was checked out when the turn began, else HEAD. Undefined before the first commit. */
export async function committedBaseline(repository: Repository, turn?: Turn): Promise<Snapshot | undefined> {
  const commit = (await commitAt(repository, turn?.startedAt)) ?? (await commitOf(repository, "HEAD"));
  return commit === undefined ? undefined : snapshotOfRevision(repository, commit);
}
