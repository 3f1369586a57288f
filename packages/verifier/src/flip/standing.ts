import type { FlipEvidence, Side, TestResult, TrialEvidence } from "@crossexamine/core";
import { isNamed } from "@crossexamine/ecosystems";
import { refuseStackReading, refuseTampering, refuseVacuity } from "./gates/behaviour.ts";
import { refuseRun } from "./gates/infrastructure.ts";
import { refusePass, refuseRepeat } from "./gates/outcome.ts";
import { refuseFailure } from "./gates/reason.ts";
import { brief, type Refusal, refuse } from "./gates/refusal.ts";
import { refuseScope } from "./gates/scope.ts";
import { laterRounds, sidesOf } from "./rounds.ts";

/** Where a flip check stands after some of its trials. */
export interface Standing {
  refusal?: Refusal;
  /** The names of the tests that no gate has refused. */
  standing: string[];
  /** Every trial that a proof needs is in. */
  finished: boolean;
}

/** Drops the tests that a gate refuses. Only when none is left does the refusal fall on the whole. */
function sift(tests: TestResult[], gate: (test: TestResult) => Refusal | undefined): TestResult[] | Refusal {
  const refusals = tests.map(gate);
  const left = tests.filter((_, index) => !refusals[index]);
  return left.length > 0 ? left : (refusals[0] ?? left);
}

function failingIn({ tests, problems }: TrialEvidence, { check }: FlipEvidence): TestResult[] | Refusal {
  const chosen = tests.filter(
    ({ name, isOfOtherFile }) => check.only?.some((wanted) => isNamed(name, wanted)) ?? !isOfOtherFile,
  );
  const failing = chosen.filter(({ status, phase }) => status === "failed" && phase !== "subtest");
  if (failing.length > 0) return failing;
  if (problems[0])
    return refuse("hook_failed", `The run on the buggy state failed outside any test: ${brief(problems[0])}.`);
  if (chosen.length === 0 && !check.only)
    return refuse("no_tests", `The report ties no test to ${check.test.path}. Name one with --only.`);
  if (chosen.length === 0) return refuse("no_tests", `No test in ${check.test.path} has one of the names given.`);
  if (!chosen.some(({ status }) => status === "passed"))
    return refuse("not_run", "Every test was skipped or expected to fail on the buggy state.");
  return refuse("passes_without_fix", "No test fails on the buggy state.");
}

/** The tests that fail for a sound reason and then pass. A test that is red on both sides explains a refusal last. */
function survey(opening: FlipEvidence, buggy: TrialEvidence, fixed?: TrialEvidence): TestResult[] | Refusal {
  const failing = failingIn(buggy, opening);
  if (!Array.isArray(failing)) return failing;
  const staysRed = (test: TestResult) => Number(!!fixed && refusePass(test.name, fixed)?.code === "fails_with_fix");
  const ordered = failing.toSorted((a, b) => staysRed(a) - staysRed(b));
  return sift(ordered, (test) => refuseFailure(test, opening) ?? (fixed && refusePass(test.name, fixed)));
}

function refuseLater(opening: FlipEvidence, later: TrialEvidence[]): Refusal | undefined {
  const { change } = opening;
  const observed = later.filter(({ role }) => role === "observed");
  const refusals = [
    ...observed.map((trial) => refuseTampering(trial, change)),
    refuseStackReading(observed),
    ...later.map((trial) => refuseRun(trial, change)),
    refuseVacuity(observed, change),
  ];
  return refusals.find(Boolean);
}

function hasEveryTrial(opening: FlipEvidence, later: TrialEvidence[], flipped: number): boolean {
  const wanted = laterRounds(opening, flipped);
  const count = (side: Side, role: string) =>
    later.filter((trial) => trial.side === side && trial.role === role).length;
  return sidesOf(opening).every((side) =>
    wanted.every((role) => count(side, role) >= wanted.filter((each) => each === role).length),
  );
}

/** Applies the gates to the trials so far, in whatever order they finished. More trials never lift a refusal. */
export function applyGates(opening: FlipEvidence, trials: readonly TrialEvidence[]): Standing {
  const waiting: Standing = { standing: [], finished: false };
  const surveyOf = (side: Side) => trials.find((trial) => trial.role === "survey" && trial.side === side);
  const [buggy, fixed] = [surveyOf("buggy"), surveyOf("fixed")];
  // The fixed side is judged second, so that the reason does not depend on which run was quicker.
  const early = refuseScope(opening) ?? (buggy && refuseRun(buggy, opening.change));
  if (early || !buggy) return { ...waiting, refusal: early };

  const fixedFault = fixed && refuseRun(fixed, opening.change);
  const flipped = survey(opening, buggy, fixedFault ? undefined : fixed);
  if (!Array.isArray(flipped)) return { ...waiting, refusal: flipped };
  if (fixedFault || (!fixed && sidesOf(opening).includes("fixed"))) return { ...waiting, refusal: fixedFault };

  const later = trials.filter((trial) => trial !== buggy && trial !== fixed);
  const repeated = (test: TestResult) => later.map((trial) => refuseRepeat(test, trial, opening)).find(Boolean);
  const left = refuseLater(opening, later) ?? sift(flipped, repeated);
  if (!Array.isArray(left)) return { ...waiting, refusal: left };
  return {
    standing: left.map(({ name }) => name),
    finished: hasEveryTrial(opening, later, flipped.length),
  };
}
