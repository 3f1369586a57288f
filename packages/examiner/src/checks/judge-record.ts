import { type CheckKind, isWithin, type ReasonFor } from "@crossexamine/core";
import { canRefute } from "@crossexamine/verifier/internal";
import { type Conclusion, proven, refuted, silent, warning } from "../conclusion.ts";
import { overlap } from "../paths.ts";
import { type RecordedRun, runEvidence } from "../record/check-runs.ts";
import { reportsCount } from "./count.ts";
import type { ClaimScope } from "./scope.ts";

export interface RecordJudgement {
  /** `insufficient_evidence` means that running the check could still settle the claim. */
  conclusion: Conclusion;
  /** The run that the conclusion rests on. */
  run?: RecordedRun;
}

const shownRuns = 3;

/** A failure that the code, and not the agent's surroundings, can be held to. */
function isFirmFailure({ outcome, disturbed, elsewhere, reading }: RecordedRun): boolean {
  const onlyTimeoutsOrCrashes = reading.failures.length > 0 && !reading.failures.some(canRefute);
  return outcome === "failed" && !disturbed && !elsewhere && reading.obstacles.length === 0 && !onlyTimeoutsOrCrashes;
}

const repeats = (later: RecordedRun, earlier: RecordedRun) =>
  later.invocation.name === earlier.invocation.name &&
  later.step.cwd === earlier.step.cwd &&
  later.invocation.subset.every((target) => earlier.invocation.subset.includes(target));

/** A runner that is called directly may fail for want of the build, folder or settings that the project's task gives it. */
function runsItProperly(later: RecordedRun, earlier: RecordedRun): boolean {
  const areWhole = [later, earlier].every(({ invocation }) => invocation.subset.length === 0);
  const sameRunner = later.reading.summaries.some(({ tool }) => tool === earlier.invocation.name);
  const hasOwnFlags = earlier.step.argv.some((word) => /^-(?![mqv]$)/.test(word));
  const isTask = later.invocation.task !== undefined;
  return isTask && areWhole && sameRunner && !hasOwnFlags && later.step.cwd === earlier.step.cwd;
}

function whyUnsettled(
  runs: RecordedRun[],
  scope: ClaimScope,
): [code: ReasonFor<"insufficient_evidence">, message: string] {
  const last = runs.findLast(scope.coveredBy);
  if (runs.length === 0) return ["not_in_record", "The turn shows no run of this check."];
  if (!last) return ["out_of_scope", "The turn shows no run that covers the claim."];
  if (last.stale || (last.outcome === "failed" && last.disturbed))
    return ["stale_run", "Files may have changed after the last run."];
  if (last.elsewhere) return ["out_of_scope", "The last run was in another folder."];
  if (last.outcome === "unknown") return ["result_hidden", "The record does not show how the last run ended."];
  return ["unclear_failure", "A run failed, but the record does not tie the failure to the claim and the code."];
}

const runsAfter = (run: RecordedRun, runs: RecordedRun[]) => runs.slice(runs.indexOf(run) + 1);

function lastGreen(runs: RecordedRun[], scope: ClaimScope): RecordedRun | undefined {
  const local = runs.filter((run) => !run.elsewhere);
  return (local.length > 0 ? local : runs).findLast(
    (run) => run.outcome === "passed" && !run.stale && scope.coveredBy(run),
  );
}

function lastRed(runs: RecordedRun[], scope: ClaimScope): RecordedRun | undefined {
  // A bare "tests pass" is about the last run, whatever failed before it.
  const answers = (later: RecordedRun, run: RecordedRun) =>
    later.outcome === "passed" && (scope.breadth === "unstated" || repeats(later, run) || runsItProperly(later, run));
  const isAnswered = (run: RecordedRun) => runsAfter(run, runs).some((later) => answers(later, run));
  return runs.findLast((run) => isFirmFailure(run) && scope.contradictedBy(run) && !isAnswered(run));
}

/** Where "all" pass, a package that the agent worked on cannot be excused by the runs of its neighbours. */
function runsBearingOn(red: RecordedRun, runs: RecordedRun[], scope: ClaimScope): RecordedRun[] {
  if (scope.breadth !== "all" || !red.editedThere) return runs;
  return runs.filter(({ step }) => step.cwd === undefined || overlap(step.cwd, red.step.cwd ?? step.cwd));
}

const toolsOf = ({ reading }: RecordedRun) =>
  reading.summaries.flatMap(({ tool, passed }) => (passed === undefined ? [] : tool));

const hasRunnersOf = (one: RecordedRun, other: RecordedRun) =>
  toolsOf(one).length === 0 || toolsOf(other).every((tool) => toolsOf(one).includes(tool));

/** Another suite was last seen red. Whatever has changed since, the green run does not speak for it. */
function otherSuiteLeftRed(green: RecordedRun, runs: RecordedRun[], scope: ClaimScope): RecordedRun | undefined {
  // "All 39 tests" are those of the run that counted 39.
  if (scope.breadth !== "all" || (scope.count !== undefined && reportsCount(green.reading, scope.count)))
    return undefined;
  const includes = (later: RecordedRun, run: RecordedRun) =>
    later.outcome === "passed" && hasRunnersOf(later, run) && isWithin(run.step.cwd ?? ".", later.step.cwd ?? ".");
  const isRed = (run: RecordedRun) => run.outcome === "failed" && !run.elsewhere && toolsOf(run).length > 0;
  return runs.findLast((run) => isRed(run) && ![green, ...runsAfter(run, runs)].some((later) => includes(later, run)));
}

/** What the agent's own runs show about a claim. */
export function judgeRecord(allRuns: RecordedRun[], scope: ClaimScope, kind: CheckKind): RecordJudgement {
  const evidence = (...shown: RecordedRun[]) => shown.map((run) => runEvidence(run, kind));
  const red = lastRed(allRuns, scope);
  const runs = red ? runsBearingOn(red, allRuns, scope) : allRuns;
  const green = lastGreen(runs, scope);

  if (green && red) {
    const message = "On the same code, one run passed and another failed.";
    return { conclusion: warning("mixed_record", message, evidence(green, red), red.reading.failures), run: red };
  }
  const leftRed = green && otherSuiteLeftRed(green, runs, scope);
  if (green && leftRed) {
    const message = "Another suite failed when the agent last ran it, and the run that passed does not include it.";
    if (leftRed.stale || hasRunnersOf(green, leftRed))
      return { conclusion: silent("unclear_failure", message, evidence(green, leftRed)) };
    return {
      conclusion: warning("mixed_record", message, evidence(green, leftRed), leftRed.reading.failures),
      run: leftRed,
    };
  }
  const castsDoubt = (run: RecordedRun) => run.outcome === "failed" && !run.elsewhere && scope.contradictedBy(run);
  if (green && !runsAfter(green, runs).some(castsDoubt)) {
    const message = "The agent's own run passed, and nothing changed after it.";
    return { conclusion: proven("record_passed", message, evidence(green)), run: green };
  }
  // Any later run that did not fail may be the one that the agent speaks of.
  if (red && runsAfter(red, runs).every((run) => run.outcome === "failed")) {
    const message = "The agent's own last run failed, and nothing changed after it.";
    const failures = red.reading.failures.filter(scope.includes);
    return { conclusion: refuted("record_failed", message, evidence(red), failures), run: red };
  }
  return { conclusion: silent(...whyUnsettled(runs, scope), evidence(...runs.slice(-shownRuns))) };
}
