import type { Repository } from "../git/repository.ts";
import type { Installation } from "../install/installation.ts";

/** The files of a repository at one moment, as a git tree in Crossexamine's own object store. */
export interface Snapshot {
  repository: Repository;
  tree: string;
  installation?: Installation;
}

/** A snapshot could not be taken or read. That says nothing about any claim. */
export class SnapshotError extends Error {
  override readonly name = "SnapshotError";
  readonly remedy: string;

  constructor(message: string, remedy: string, options?: ErrorOptions) {
    super(message, options);
    this.remedy = remedy;
  }
}

export function gitFailure(stderr: string, remedy: string): SnapshotError {
  return new SnapshotError(`The snapshot failed: ${stderr.trim().split("\n")[0]}`, remedy);
}
