import { ExplainedError } from "@crossexamine/core";
import type { IgnoredPath } from "@crossexamine/ecosystems";
import type { Repository } from "../git/repository.ts";

/** An ignored file or folder that a run is given. */
export interface Carried extends IgnoredPath {
  /** Changes when something is installed or built there. */
  stamp: string;
  /** Where the copy lay in which it was built, if that was not at the repository's path. */
  builtAt?: string;
}

/** Dependencies that were installed for a snapshot. Its runs get these, and none of the working tree's. */
export interface Installation {
  /** The same for two snapshots if they have the very same dependencies. */
  id: string;
  dependencies: Carried[];
  env: Record<string, string>;
  /** Folders that come first in PATH. */
  programFolders: string[];
  /** Build output that the manifests name and the snapshot lacks. */
  unbuilt: string[];
}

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
