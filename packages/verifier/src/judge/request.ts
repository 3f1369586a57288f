import type { Facts, Failure, FailureFacts, OnProgress, RunEvidence } from "@crossexamine/core";
import type { Withheld } from "../run/provisions.ts";
import { type CheckRun, runCheck } from "../run/run-check.ts";
import type { Snapshot } from "../snapshot/snapshot.ts";

/** What a sandbox kept from a run, as far as the run itself cannot show it. */
export interface Lacks extends Withheld {
  /** The run's attempts to reach the network were not counted, so only the code can tell of them. */
  isBlindToNetwork: boolean;
}

/** What the code says about a failure. */
export type CodeFacts = Pick<
  FailureFacts,
  "isNewTest" | "fileChange" | "onChangedLine" | "onNewLine" | "resource" | "resourceOfTest"
>;

/** The code without the changes, and what the caller knows about those changes. */
export interface Control {
  snapshot: Snapshot;
  /** `before` is the control's own failure of that name, if it has one. */
  examine?(failure: Failure, context: { lacks: Lacks; cwd: string; before?: Failure }): CodeFacts | Promise<CodeFacts>;
}

export interface VerifyRequest extends Omit<CheckRun, "role"> {
  /** A function is called only once the check has failed. */
  control?: Control | (() => Promise<Control | undefined>);
  /** What is ruled on: that the check `passes` (the default), or that the changes left it `unbroken`. */
  question?: Facts["question"];
  /** Picks the failures that the claim speaks of. Default: all. */
  claimed?(failures: Failure[]): Failure[] | Promise<Failure[]>;
  /** Failures that were seen on the same code outside the sandbox. One that repeats refutes without a control. */
  recorded?: readonly Failure[];
  /** The check passed on this very code outside the sandbox, so no failure in it refutes. */
  passedOutside?: boolean;
  /** The changes only take out what silenced the check, so a failure blames nobody. */
  isUnsilenced?: boolean;
  /** Why tests of a green run may have skipped themselves only in the sandbox. Such a run proves nothing. */
  doubtSkips?(run: RunEvidence, lacks: () => Promise<Lacks>): Promise<string | undefined>;
  /** Nothing else runs now, so repeats that were made beside other checks do not stand in. */
  isAlone?: boolean;
  onProgress?: OnProgress;
}

export const controlOf = async ({ control }: VerifyRequest): Promise<Control | undefined> =>
  typeof control === "function" ? control() : control;

/** Makes one run, and reports its start and its end. */
export async function runAndReport({ onProgress, ...run }: CheckRun & { onProgress?: OnProgress }) {
  onProgress?.({ type: "run_started", check: run.check, role: run.role, isolation: run.sandbox.isolation });
  const evidence = await runCheck(run);
  onProgress?.({ type: "run_finished", evidence });
  return evidence;
}
