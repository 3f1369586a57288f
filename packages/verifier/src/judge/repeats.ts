import type { Facts, Failure, RunEvidence } from "@crossexamine/core";
import { type Enough, ofTimeout, withoutControl } from "./enough.ts";
import { factsAbout } from "./failures.ts";
import { isQuiet, lackOfTest } from "./hindrance.ts";
import { judgeHomeLookups } from "./home-lookups.ts";
import { failuresIn, namesakeIn, type Runs, resultOf, roundsOf } from "./runs.ts";
import {
  doubt,
  failedBefore,
  flaky,
  lacking,
  type Standing,
  uncontrolled,
  unfinished,
  type Wanted,
  wanting,
} from "./standing.ts";

/** One failure, with all that is known. */
export interface Trial extends Runs {
  failure: Failure;
  facts: Facts;
}

/** The later runs of one side that were narrowed to the failing test, or were whole. */
function laterRuns({ failure, subject, later }: Trial, role: Wanted["role"], alone: boolean): RunEvidence[] {
  const isUnique = failuresIn(subject).every(({ name, file }) => name !== failure.name || file === failure.file);
  const covers = ({ only }: RunEvidence) =>
    alone ? only?.some(({ name, file }) => name === failure.name && (isUnique || file === failure.file)) : !only;
  return later.filter((run) => run.role === role && covers(run));
}

const roundsOn = (trial: Trial, role: Wanted["role"], alone: boolean) =>
  laterRuns(trial, role, alone)
    .filter(({ standIns }) => !standIns)
    .flatMap(roundsOf);

const gist = ({ message }: Failure) => message.split("\n")[0]?.replace(/[\d.]+/g, "");

/** A narrowed command can fail for a reason of its own, so the test must fail as it did in the whole check. */
function failsAlike(failure: Failure, run: RunEvidence): boolean {
  const again = namesakeIn(run, failure);
  return again !== undefined && (failure.message === "" || gist(again) === gist(failure));
}

/** Whether narrowed runs can stand for whole ones. They cannot if the test behaves otherwise when it is alone. */
function worksAlone(trial: Trial): boolean {
  const { failure, subject, facts } = trial;
  const [[repeat], [control]] = [roundsOn(trial, "repeat", true), roundsOn(trial, "control", true)];
  if (!factsAbout(failure, facts)?.narrows) return false;
  if (repeat?.ending === "exited" && !failsAlike(failure, repeat)) return false;
  return !control || resultOf(failure, control, subject) !== "failed";
}

/** Undefined once the test has failed often enough with the changes. */
function judgeFailures(trial: Trial, alone: boolean, enough: number): Standing | undefined {
  const { failure, subject } = trial;
  const rounds = roundsOn(trial, "repeat", alone);
  if (rounds.some(({ ending }) => ending !== "exited")) return unfinished;
  const fails = (run: RunEvidence) =>
    resultOf(failure, run, subject) === "failed" &&
    (namesakeIn(run, failure)?.cause === "timeout") === (failure.cause === "timeout");
  if (!rounds.every(fails)) return flaky;
  const missing = enough - 1 - rounds.length;
  return missing > 0 ? wanting({ role: "repeat", alone, rounds: missing }) : undefined;
}

/** A narrowed control says nothing of how the test fares among the others. */
const passesInSuite = ({ failure, subject }: Trial, control: RunEvidence) =>
  !control.only && resultOf(failure, control, subject) === "passed";

/** Undefined once the test has passed often enough without the changes. */
function judgePasses(trial: Trial, control: RunEvidence, alone: boolean, enough: number): Standing | undefined {
  const { failure, subject } = trial;
  const rounds = roundsOn(trial, "control", alone);
  if (rounds.some(({ ending }) => ending !== "exited")) return unfinished;
  const results = rounds.map((run) => resultOf(failure, run, subject));
  if (results.includes("failed")) return flaky;
  if (results.includes("unknown")) return uncontrolled;
  const missing = enough - results.length - Number(passesInSuite(trial, control));
  return missing > 0 ? wanting({ role: "control", alone, rounds: missing }) : undefined;
}

/** Undefined once both sides have been run often enough. */
function judgeBothSides(trial: Trial, control: RunEvidence, alone: boolean, enough: Enough): Standing | undefined {
  const withChanges = judgeFailures(trial, alone, enough.failures);
  const without = judgePasses(trial, control, alone, enough.passes);
  if (!withChanges?.wanted || !without?.wanted) return withChanges ?? without;
  return wanting({ ...withChanges.wanted, controlRounds: without.wanted.rounds });
}

/** Undefined once a test that ran out of time has done so again by itself, and has passed without the changes. */
export const judgeTimeout = (trial: Trial, control: RunEvidence): Standing | undefined =>
  worksAlone(trial) ? judgeBothSides(trial, control, true, ofTimeout) : unfinished;

/** Undefined if the test fails just the same with an empty file or a dummy value for all that was withheld. */
function judgeStandIns(trial: Trial, alone: boolean): Standing | undefined {
  const { failure, subject, facts } = trial;
  if (!facts.withheld) return undefined;
  const run = laterRuns(trial, "repeat", alone).findLast(({ standIns }) => standIns);
  if (!run) return wanting({ role: "repeat", alone, rounds: 1, withStandIns: true });
  if (run.ending !== "exited") return unfinished;
  const usual = new Set(
    [subject, ...roundsOn(trial, "repeat", alone)].map((each) => namesakeIn(each, failure)?.message),
  );
  const message = namesakeIn(run, failure)?.message;
  // A message that differs from run to run anyway tells nothing by differing once more.
  const differs = message !== undefined && usual.size <= 2 && !usual.has(message);
  if (differs || resultOf(failure, run, subject) === "passed")
    return lacking("its result changes with stand-ins for the files and variables that were withheld.");
  const { control, later } = trial;
  const controls = laterRuns({ ...trial, later: control?.only ? [control, ...later] : later }, "control", alone);
  const isOld = control && resultOf(failure, control, subject) === "failed";
  return judgeHomeLookups({ run, controls: isOld ? undefined : controls });
}

/** Undefined once a failure that the agent saw too has come again. */
export const judgeRecorded = (trial: Trial, { failures }: Enough): Standing | undefined =>
  judgeFailures(trial, worksAlone(trial), failures);

const unobserved = doubt(
  "uncontrolled_failure",
  "The check fails, but no control run passed this test, and this sandbox cannot see whether it wanted a service.",
);

/** For a test that no control passed. Undefined once it has failed often enough, and the sandbox is ruled out. */
export function judgeByItself(trial: Trial): Standing | undefined {
  const { failure, subject, facts } = trial;
  const { resourceOfTest } = factsAbout(failure, facts) ?? {};
  if (resourceOfTest) return lacking(resourceOfTest);
  const alone = worksAlone(trial);
  const own = alone ? roundsOn(trial, "repeat", true)[0] : subject;
  const lack = own && lackOfTest(own, undefined, facts);
  if (lack) return lacking(lack);
  if (!subject.network && !facts.isUnsilenced) return unobserved;
  // Where other tests lacked something, one run tells whether this one does too.
  const enough = !own && !isQuiet(subject, facts) ? 2 : withoutControl.failures;
  return judgeFailures(trial, alone, enough) ?? judgeStandIns(trial, alone);
}

/** For a test that the control did not fail. Undefined once the changes are shown to be the cause. */
export function judgeAgainstControl(trial: Trial, control: RunEvidence, enough: Enough): Standing | undefined {
  const { failure, subject, facts } = trial;
  const alone = worksAlone(trial);
  const passedInSuite = passesInSuite(trial, control);
  const [controlAlone] = roundsOn(trial, "control", true);
  const resultAlone = controlAlone?.ending === "exited" ? resultOf(failure, controlAlone, subject) : undefined;
  if (!passedInSuite && resultAlone === "failed") return failedBefore;
  if (!passedInSuite && !alone) return uncontrolled;
  // The test is not there without the changes, or did not run. That leaves it as a new test, or as one that was hidden.
  if (alone && resultAlone === "unknown") {
    return passedInSuite || facts.question === "passes" ? judgeByItself(trial) : uncontrolled;
  }

  const [own, other] = alone ? [roundsOn(trial, "repeat", true)[0], controlAlone] : [subject, control];
  if (!own || !other) {
    // Where other tests lacked something, one run on each side tells whether this one does too.
    const seemsQuiet = [subject, ...laterRuns(trial, "repeat", true)].some((run) => isQuiet(run, facts));
    const atFirst = seemsQuiet ? enough : { failures: 2, passes: passedInSuite ? 2 : 1 };
    return judgeBothSides(trial, control, alone, atFirst) ?? unfinished;
  }
  // A test that was rewritten may now insist on a service that it did without.
  const isSameTest = factsAbout(failure, facts)?.fileChange === undefined || !own.network;
  const lack = lackOfTest(own, isSameTest ? other : { ...other, network: undefined }, facts);
  if (lack) return lacking(lack);
  return judgeBothSides(trial, control, alone, enough) ?? judgeStandIns(trial, alone);
}
