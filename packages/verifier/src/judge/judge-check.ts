import { type Evidence, type Facts, type Failure, type KnownRuling, type ReasonCode, ruling } from "@crossexamine/core";
import type { Comparison } from "./comparison.ts";
import { compareWithEarlier } from "./earlier.ts";
import { factsAbout, neverGotGoing, wasUnbuilt } from "./failures.ts";
import { outlastsControl } from "./hang.ts";
import { judgeFailure } from "./judge-failure.ts";
import { judgeRun } from "./judge-run.ts";
import { crashedItself, failuresIn, type Runs, sortRuns } from "./runs.ts";
import { type CheckRuling, doubt, type Standing } from "./standing.ts";

export interface JudgedCheck extends CheckRuling {
  comparison: Comparison;
}

export interface JudgedFailure extends Standing {
  failure: Failure;
  isOld: boolean;
}

/** The first of these that a failure has is the reason of the whole check. */
const precedence: ReasonCode[] = [
  "same_failure_in_record",
  "new_failure",
  "changed_failure",
  "new_test_fails",
  "still_fails",
  "new_hang",
  "missing_resource",
  "uncontrolled_failure",
  "not_repeated",
  "no_control",
  "failed_before",
];

/** Each failure that the claim speaks of, with what is known of it. */
export function judgeFailures(runs: Runs, facts: Facts): JudgedFailure[] {
  const failures = failuresIn(runs.subject);
  const before = runs.control?.ending === "exited" ? failuresIn(runs.control) : [];
  const earlier = compareWithEarlier(failures, before, facts);
  return failures
    .filter((failure) => factsAbout(failure, facts))
    .map((failure) => {
      const standing = judgeFailure({ ...runs, failure, facts }, earlier);
      return {
        ...standing,
        failure,
        isOld: earlier.counterparts.has(failure) || standing.reason.code === "failed_before",
      };
    });
}

function compare(judged: JudgedFailure[]): Comparison {
  const fresh = judged.filter(({ isOld }) => !isOld);
  const isBroken = ({ verdict, reason }: JudgedFailure) =>
    verdict === "refuted" && reason.code !== "same_failure_in_record";
  return {
    broken: fresh.filter(isBroken).map(({ failure }) => failure),
    old: judged.filter(({ isOld }) => isOld).map(({ failure }) => failure),
    unsettled: fresh.filter((each) => !isBroken(each)).map(({ failure, reason }) => ({ failure, reason })),
  };
}

function ruleOn(judged: JudgedFailure[], { subject }: Runs): CheckRuling {
  const [first] = precedence.flatMap((code) => judged.filter(({ reason }) => reason.code === code));
  if (!first) {
    const message = "The check fails, but perhaps not in the part that the claim speaks of.";
    return { ...doubt("fails_beyond_claim", message), failures: failuresIn(subject) };
  }
  const { verdict, reason } = first;
  const behind = judged.filter((each) =>
    verdict === "refuted" ? each.verdict === verdict : each.reason.code === reason.code,
  );
  return { verdict, reason, failures: behind.map(({ failure }) => failure) };
}

const withoutFailures = (given: KnownRuling): JudgedCheck => ({
  ...given,
  failures: [],
  comparison: { broken: [], old: [], unsettled: [] },
});

const silence = (code: "could_not_run" | "trials_missing" | "tests_skipped", message: string) =>
  withoutFailures(ruling("insufficient_evidence", code, message));

/** Rules on the runs of one check. It looks at nothing but its arguments, so a stored Case can be judged again. */
export function judgeCheck(evidence: readonly Evidence[], facts: Facts = { failures: [] }): JudgedCheck {
  const runs = sortRuns(evidence);
  if (!runs) return silence("trials_missing", "The evidence lacks some of the runs that a verdict needs.");
  const { subject } = runs;
  const { reading } = subject;
  if (outlastsControl(runs)) {
    const [ran, before] = [subject, runs.control].map((run) => Math.ceil((run?.durationMs ?? 0) / 1000));
    const message = `The check was stopped after ${ran} s, and takes ${before} s without the changes.`;
    return withoutFailures(ruling("warning", "new_hang", message));
  }
  const atOnce = judgeRun(subject);
  if (atOnce?.verdict === "proven" && facts.skipped) {
    return silence("tests_skipped", `No test failed, but some may have skipped themselves here: ${facts.skipped}`);
  }
  if (atOnce && !crashedItself(subject)) return withoutFailures(atOnce);
  if (wasUnbuilt(reading)) {
    return silence("could_not_run", `The check needs a build first. ${reading.obstacles.at(-1)?.line}`);
  }

  const judged = judgeFailures(runs, facts);
  const ruled = { ...ruleOn(judged, runs), comparison: compare(judged) };
  if (atOnce && ruled.verdict !== "refuted") return { ...ruled, ...atOnce, failures: [] };
  const { code } = ruled.reason;
  const sparesChanges = code === "failed_before" || code === "fails_beyond_claim" || code === "no_control";
  // A failure that is plainly the sandbox's own is not worth a warning.
  return sparesChanges && neverGotGoing(reading)
    ? silence("could_not_run", `The check could not run in the sandbox: ${reading.obstacles[0]?.line}`)
    : ruled;
}
