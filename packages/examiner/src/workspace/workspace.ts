import type { CommandCheck, Ruling } from "@crossexamine/core";
import type { CheckRun, Repository, SandboxChoice, Snapshot } from "@crossexamine/verifier";

/** The repository that claims are about, and how checks may be run there. */
export interface Workspace {
  repository: Repository;
  /** The state that the claims are about. Default: the working tree. */
  snapshot?: Snapshot;
  /** The state before the work. Default: the commit that was checked out when the turn began, else HEAD. */
  baseline?: Snapshot;
  /** Command lines from the repository's settings, by name. A name such as `test` is a kind of check. */
  checks: Partial<Record<string, string>>;
  /** The names and kinds of the project's checks that are not run on the work. */
  droppedChecks?: readonly string[];
  /** Called at most once, and only if something must be run. */
  sandbox(): Promise<SandboxChoice>;
  /** By default each examination is an occasion of its own. */
  run: Pick<CheckRun, "deadlineMs" | "allowNetwork" | "occasion" | "storedOnly"> & { passEnv?: string[] };
  /** Values to mask in the Cases, which may quote what the agent's own runs printed. */
  secrets?: readonly string[];
  /** How often each side of a flip check runs. */
  flipRounds?: number;
  /** Lets the caller decline to start a check, with the ruling to give instead. */
  declineRun?(check: CommandCheck): Ruling | undefined;
}
