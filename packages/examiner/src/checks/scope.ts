import { basename } from "node:path";
import type { Claim, Failure } from "@crossexamine/core";
import { tidyPath } from "../paths.ts";
import type { RecordedRun } from "../record/check-runs.ts";
import { reportsCount } from "./count.ts";
import { type NamedCommand, usesTool } from "./named-command.ts";

/** How runs and failures relate to what a claim speaks of. */
export interface ClaimScope {
  breadth: "all" | "named" | "unstated" | "command";
  /** If this run passed, the claim is true. */
  coveredBy(run: RecordedRun): boolean;
  /** If this run failed, the claim is false. */
  contradictedBy(run: RecordedRun): boolean;
  /** This failure lies within what the claim speaks of. */
  includes(failure: Failure): boolean;
  /** It speaks of a suite that the project's plain command may leave out. */
  separate?: boolean;
  /** It speaks only of the tests that were there before. */
  onlyOld?: boolean;
  /** The number of tests that it gives. */
  count?: number;
}

const wordsOf = (text: string) =>
  text
    .replace(/([a-z])([A-Z])/g, "$1 $2")
    .toLowerCase()
    .split(/[^\p{L}\d]+/u)
    .filter(Boolean);

const filler = /^(the|a|an|all|and|in|for|of|tests?|specs?|suites?|cases?|packages?|modules?|files?)$/;
/** Words that pick out tests by their history or purpose, which no command or test name shows. */
const byHistory =
  /^(new|newly|added|existing|other|remaining|previous|previously|original|relevant|related|affected|targeted|focused|changed|modified|updated|touched|failing|these|those|both|my|our|regression|specific|\d+)$/;
/** Suites that a project's plain test command often leaves out. */
const oftenSeparate = /^(e2e|end|integration|browser|smoke|acceptance|live|ui|race|playwright|cypress)$/;

export const namesSeparateSuite = (text: string): boolean =>
  wordsOf(text).some((word) => oftenSeparate.test(word) || /^(functional|system)$/.test(word));

const hasAll = (wanted: string[], text: string) => {
  const present = new Set(wordsOf(text));
  return wanted.every((word) => present.has(word));
};

const isWhole = (run: RecordedRun) => run.invocation.subset.length === 0;
const commandOf = ({ step }: RecordedRun) => `${step.argv.join(" ")} ${basename(step.cwd ?? "")}`;

function namedScope(names: string[]): ClaimScope {
  const parts = names.map((name) => wordsOf(name).filter((word) => !filler.test(word)));
  const topics = parts.map((part) => part.filter((word) => !byHistory.test(word) && word !== "unit"));
  const definite = parts.every((part, index) => part.length > 0 && part.length === topics[index]?.length);

  const covers = (run: RecordedRun, topic: string[]) =>
    hasAll(topic, `${commandOf(run)} ${run.event.output}`) ||
    (isWhole(run) && !topic.some((word) => oftenSeparate.test(word)));
  const placeOf = ({ file, name }: Failure) => (file ? `${basename(file)} ${name}` : name);
  const includes = (failure: Failure) => definite && topics.some((topic) => hasAll(topic, placeOf(failure)));
  const isExactly = ({ invocation: { subset } }: RecordedRun) =>
    definite && subset.length === 1 && topics.some((topic) => hasAll(topic, basename(subset[0] ?? "")));
  return {
    breadth: "named",
    coveredBy: (run) => topics.every((topic) => covers(run, topic)),
    contradictedBy: (run) => isExactly(run) || run.reading.failures.some(includes),
    includes,
    separate: topics.flat().some((word) => oftenSeparate.test(word)),
    onlyOld: parts.every((part) => part.some((word) => /^(existing|other|remaining|previous|original)$/.test(word))),
  };
}

/** "All 4 tests pass" after a subset of four is about those four; so it is where the runner gave no number. */
function countsASubset({ count }: Claim, runs: RecordedRun[]): boolean {
  if (count === undefined) return false;
  const uncounted = ({ reading }: RecordedRun) => reading.summaries.every(({ passed }) => passed === undefined);
  return runs.some(
    (run) => !isWhole(run) && (reportsCount(run.reading, count) || (run === runs.at(-1) && uncounted(run))),
  );
}

function wordedScope(claim: Claim, runs: RecordedRun[]): ClaimScope {
  const { scope } = claim;
  if (scope?.breadth === "named") return namedScope(scope.names ?? [""]);
  const always = () => true;
  const breadth = scope?.breadth === "all" && !countsASubset(claim, runs) ? "all" : "unstated";
  return {
    breadth,
    count: claim.count,
    coveredBy: breadth === "all" ? isWhole : always,
    contradictedBy: always,
    includes: always,
  };
}

const cosmeticFlag = /^(--?(v+|q+|s|verbose|quiet|silent|count=1|no-color|)|--(reporter|tb|timeout)=.*)$/;
const targetsOf = (subset: string[]) => subset.map(tidyPath).sort().join(" ");

function commandScope({ step, invocation }: NamedCommand, worded: ClaimScope): ClaimScope {
  const name = invocation?.name ?? step.argv.join(" ");
  const sameTargets = (run: RecordedRun) => targetsOf(run.invocation.subset) === targetsOf(invocation?.subset ?? []);
  const flagsWithin = (some: string[], all: string[]) =>
    some.every((word) => !word.startsWith("-") || cosmeticFlag.test(word) || all.includes(word));
  const coversFlags = (run: RecordedRun) => flagsWithin(step.argv, run.step.argv);
  const addsNothing = (run: RecordedRun) =>
    flagsWithin(run.step.argv, step.argv) && Object.keys(run.step.env).every((variable) => variable in step.env);
  return {
    breadth: "command",
    coveredBy: (run) => run.invocation.name === name && (sameTargets(run) || isWhole(run)) && coversFlags(run),
    contradictedBy: (run) =>
      run.invocation.name === name && sameTargets(run) && addsNothing(run) && worded.contradictedBy(run),
    includes: worded.includes,
  };
}

export function scopeOf(claim: Claim, named: NamedCommand | undefined, runs: RecordedRun[]): ClaimScope {
  const worded = wordedScope(claim, runs);
  if (!named) return worded;
  if (!named.bare) return commandScope(named, worded);
  return {
    ...worded,
    coveredBy: (run) => (usesTool(run, named) || run.invocation.task !== undefined) && worded.coveredBy(run),
    contradictedBy: (run) => usesTool(run, named) && worded.contradictedBy(run),
  };
}
