import type { TrialEvidence } from "@crossexamine/core";
import { ecosystemOf, isTestPath } from "@crossexamine/ecosystems";
import { openIntake } from "@crossexamine/prover";
import {
  changedPaths,
  graftSnapshot,
  listSnapshotFiles,
  type Snapshot,
  snapshotOfRevision,
} from "@crossexamine/verifier";
import { allPass, errorOf, type KnownFailure, showsFailure, whyNotGreen } from "../shared/results.ts";
import type { Subject } from "../shared/subject.ts";
import { runTest } from "../shared/trials.ts";
import { words } from "../shared/wording.ts";
import type { Lab } from "../study.ts";

export interface Visit {
  result: "passes" | "same_failure" | "other_failure" | "flaky" | "could_not_run";
  detail?: string;
}

/** A release gets the dependencies that the Case had, unless its own are installed. */
export async function checkoutsFor({ fixed, meter }: Subject, lab: Lab, install = false) {
  const { repository, installation } = fixed;
  const installIn = install ? (await lab.trialSettings("model", repository)).sandbox : undefined;
  const intake = openIntake(repository, { installIn, signal: meter.signal });
  return async (commit: string): Promise<Snapshot> =>
    install
      ? (await intake.state(commit)).snapshot
      : { ...(await snapshotOfRevision(repository, commit)), installation };
}

function classify(trial: TrialEvidence, failures: KnownFailure[]): Visit {
  const names = failures.map(({ name }) => name);
  if (allPass(trial, names)) return { result: "passes" };
  if (failures.some((failure) => showsFailure(trial, failure))) return { result: "same_failure" };
  const failed = names.some((name) => errorOf(trial, name));
  return { result: failed ? "other_failure" : "could_not_run", detail: whyNotGreen(trial, names) };
}

async function runTwice(subject: Subject, snapshot: Snapshot, failures: KnownFailure[]): Promise<Visit> {
  const language = ecosystemOf(subject.test.path);
  const code = (await listSnapshotFiles(snapshot)).filter(
    (path) => ecosystemOf(path) === language && !isTestPath(path),
  );
  // A compiled test cannot take its code from anywhere else, so it need not be watched.
  const watch = (await language?.tests?.load())?.loadsAtRunTime ? { code, other: [], names: [] } : undefined;
  const watched = await runTest(subject, { snapshot, watch });
  const first = classify(watched, failures);
  if (first.result === "could_not_run") return first;
  if (watched.observes.includes("execution") && watched.executed.length === 0) {
    return { result: "could_not_run", detail: "the test loaded none of this release's code" };
  }
  const second = classify(await runTest(subject, { snapshot }), failures);
  if (first.result === second.result) return first;
  return { result: "flaky", detail: words(`${first.result}, then ${second.result}`) };
}

/** Runs the frozen test on a release: among that release's own test helpers and, if it cannot, among the fix's. */
export async function visit(subject: Subject, release: Snapshot, failures: KnownFailure[]): Promise<Visit> {
  const { fixed, opening, test } = subject;
  const own = await runTwice(subject, await graftSnapshot(release, fixed, opening.carried), failures);
  if (own.result !== "could_not_run") return own;
  const helpers = (await changedPaths(release, fixed)).map(({ path }) => path).filter(isTestPath);
  if (helpers.every((path) => path === test.path || opening.carried.includes(path))) return own;
  const lent = await runTwice(subject, await graftSnapshot(release, fixed, helpers), failures);
  return lent.result === "could_not_run" ? own : lent;
}
