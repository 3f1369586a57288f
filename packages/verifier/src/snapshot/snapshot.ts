import { ExplainedError } from "@crossexamine/core/internal";
import type { Repository } from "../git/repository.ts";
import type { Installation } from "../install/installation.ts";

/** The files of a repository at one moment, as a git tree in Crossexamine's own object store. */
export interface Snapshot {
  repository: Repository;
  tree: string;
  installation?: Installation;
}

/** A snapshot could not be taken or read. That says nothing about any claim. */
export class SnapshotError extends ExplainedError {
  override readonly name = "SnapshotError";
}

export function gitFailure(stderr: string, remedy: string): SnapshotError {
  return new SnapshotError(`The snapshot failed: ${stderr.trim().split("\n")[0]?.replace(/\.$/, "")}.`, remedy);
}
