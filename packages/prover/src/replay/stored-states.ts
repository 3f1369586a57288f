import { type Case, InputError } from "@crossexamine/core";
import { statesOf } from "@crossexamine/ledger/bundle";
import { openSnapshot, type Repository, type Snapshot, snapshotOfRevision } from "@crossexamine/verifier";
import { asInstalled } from "../intake/find-again.ts";

/** Snapshots by the tree id that a Case gives them. One that stands in may have another id. */
export type States = ReadonlyMap<string, Snapshot>;

const objectId = /^(?:[0-9a-f]{40}|[0-9a-f]{64})$/;

async function fromHistory(repository: Repository, id: string): Promise<Snapshot | undefined> {
  if (!objectId.test(id)) return undefined;
  return snapshotOfRevision(repository, id).catch((error: unknown) => {
    if (error instanceof InputError) return undefined;
    throw error;
  });
}

/** Throws an `InputError` for a Case that ran nothing, and so cannot be run again. */
export function requireExecution(stored: Case): void {
  if (statesOf(stored).length > 0) return;
  throw new InputError(
    `Case ${stored.id} (${stored.reason.code}) ran no check or test, so it names no state of the code`,
    "Only a Case that ran one can be rerun or bundled.",
  );
}

/** The snapshots that a Case ran on. Once one has expired, its commit or the same tree in git's history stands in. */
export async function findStates(stored: Case, repository: Repository): Promise<States> {
  requireExecution(stored);
  const found = new Map<string, Snapshot>();
  for (const { name, tree, commit = tree } of statesOf(stored)) {
    const snapshot = (await openSnapshot(repository, tree)) ?? (await fromHistory(repository, commit));
    if (!snapshot) {
      throw new InputError(
        `The snapshot of the ${name} state (${tree.slice(0, 12)}) has expired or was not taken here, and no commit can stand in`,
        "Name its repository with --repo, or its folders with --buggy-dir and --fixed-dir; or check the claim afresh.",
      );
    }
    found.set(tree, asInstalled(stored, tree, snapshot));
  }
  return found;
}
