import type { Facts, Failure, FailureFacts, OnProgress, RunEvidence } from "@crossexamine/core";
import { recogniseCheck } from "@crossexamine/ecosystems";
import { type CheckRun, runCheck } from "../run/run-check.ts";
import type { Snapshot } from "../snapshot/snapshot.ts";
import type { Comparison } from "./comparison.ts";
import { failuresOf, matchesRecorded, wasUnbuilt } from "./failures.ts";
import { judgeCheck } from "./judge-check.ts";
import { type CheckRuling, failuresNewSince } from "./judge-failure.ts";
import { judgeRun } from "./judge-run.ts";

/** The code without the changes, and what the caller knows about those changes. */
export interface Control {
  snapshot: Snapshot;
  /** Whether the failing test came with the changes. Such a test refutes only by an assertion or a compile error. */
  isNewTest?(failure: Failure): boolean;
  /** Something that the failing code needs and a sandbox lacks. A failure that has one refutes nothing. */
  resourceNeededBy?(failure: Failure): string | undefined;
}

export interface VerifyRequest extends Omit<CheckRun, "role"> {
  /** A function is called only once a failure has repeated. */
  control?: Control | (() => Promise<Control | undefined>);
  /** What is ruled on: that the check `passes` (the default), or that the changes left it `unbroken`. */
  question?: "passes" | "unbroken";
  /** Picks the failures that the claim speaks of. Default: all. */
  claimed?(failures: Failure[]): Failure[] | Promise<Failure[]>;
  /** Failures that were seen on the same code outside the sandbox. One that repeats refutes without a control. */
  recorded?: readonly Failure[];
  onProgress?: OnProgress;
}

/** The parts of a Case that running a check decides. */
export interface VerifiedCheck extends CheckRuling {
  evidence: RunEvidence[];
  comparison: Comparison;
  /** Absent if the first run settled the matter. */
  facts?: Facts;
  /** The check stopped for want of build output, so a command that builds first may get further. */
  needsBuild?: boolean;
}

/** A goal that runs every check may have stopped at a linter, which says nothing about the tests. */
const failsInOtherKind = ({ check, reading }: RunEvidence) =>
  recogniseCheck(check.argv)?.broad &&
  !reading.summaries.some(({ kind, outcome }) => kind === check.kind && outcome === "failed");

/** Makes one run, and reports its start and its end. */
export async function runAndReport({ onProgress, ...run }: CheckRun & { onProgress?: OnProgress }) {
  onProgress?.({ type: "run_started", check: run.check, role: run.role, isolation: run.sandbox.isolation });
  const evidence = await runCheck(run);
  onProgress?.({ type: "run_finished", evidence });
  return evidence;
}

/**
 * Rules on whether a check passes on a snapshot. A failure refutes only if it repeats and the control lacks it.
 * It makes no more of these three runs than the ruling needs.
 */
export async function verifyCheck(request: VerifyRequest): Promise<VerifiedCheck> {
  const verified = await runAndJudge(request);
  const { verdict, reason, failures } = verified;
  const wasThere = reason.code === "failed_before" || reason.code === "same_failure_in_record";
  const comparison = {
    broken: verdict === "refuted" && !wasThere ? failures : [],
    old: wasThere ? failures : [],
    unsettled: verdict === "refuted" || wasThere ? [] : failures.map((failure) => ({ failure, reason })),
  };
  return { ...verified, comparison };
}

async function runAndJudge(request: VerifyRequest): Promise<Omit<VerifiedCheck, "comparison">> {
  const { control: controlOrLoader, claimed: pickClaimed = (all) => all, recorded = [], ...settings } = request;
  const subject = await runAndReport({ ...settings, role: "subject" });
  const evidence = [subject];
  if (judgeRun(subject)) return { ...judgeCheck(evidence), evidence };
  if (wasUnbuilt(subject.reading)) return { ...judgeCheck(evidence), evidence, needsBuild: true };

  const claimed = failsInOtherKind(subject) ? [] : await pickClaimed(failuresOf(subject));
  const judgeSoFar = (more: (failure: Failure) => Partial<FailureFacts> = () => ({})) => {
    const failures = claimed.map((failure) => {
      const { cause: _, ...identity } = failure;
      const inRecord = recorded.some((other) => matchesRecorded(failure, other));
      return { ...identity, ...(inRecord && { inRecord }), ...more(failure) };
    });
    return { ...judgeCheck(evidence, { failures }), evidence, facts: { failures } };
  };
  if (claimed.length === 0) return judgeSoFar();

  evidence.push(await runAndReport({ ...settings, role: "repeat" }));
  const withoutControl = judgeSoFar();
  if (withoutControl.verdict === "refuted" || withoutControl.reason.code === "not_repeated") return withoutControl;

  const control = typeof controlOrLoader === "function" ? await controlOrLoader() : controlOrLoader;
  if (!control) return withoutControl;
  const controlRun = await runAndReport({ ...settings, role: "control", snapshot: control.snapshot });
  evidence.push(controlRun);
  // Looking for a resource is slow, and the judge does not ask it of a failure that the control has too.
  const fresh = new Set(failuresNewSince(controlRun, claimed));
  return judgeSoFar((failure) =>
    fresh.has(failure)
      ? { isNewTest: control.isNewTest?.(failure) ?? false, resource: control.resourceNeededBy?.(failure) }
      : {},
  );
}
