import { InputError, type TestError, type TestResult, type TrialEvidence } from "@crossexamine/core";
import { isTestPath, stableMessage, withoutErrorPrefix, withoutExplanations } from "@crossexamine/ecosystems";
import { describeError, signatureOf } from "@crossexamine/verifier/internal";
import type { Proof, Subject } from "./subject.ts";
import { runTest } from "./trials.ts";
import { short } from "./wording.ts";

export const resultOf = ({ tests }: TrialEvidence, name: string): TestResult | undefined =>
  tests.find((test) => test.name === name);

export const ranToItsEnd = ({ ending, complete }: TrialEvidence): boolean => ending === "exited" && complete;

export const allPass = (trial: TrialEvidence, names: readonly string[]): boolean =>
  ranToItsEnd(trial) && names.every((name) => resultOf(trial, name)?.status === "passed");

/** Gives the test's error if it failed in its own body, and not in its set-up. */
export function errorOf(trial: TrialEvidence, name: string): TestError | undefined {
  const result = resultOf(trial, name);
  return result?.status === "failed" && result.phase === "call" ? result.error : undefined;
}

/** Says in a few words why these tests did not all pass. */
export function whyNotGreen(trial: TrialEvidence, names: readonly string[]): string {
  if (trial.ending === "deadline" || trial.ending === "idle") return "it did not end in time";
  const error = names.map((name) => resultOf(trial, name)?.error).find(Boolean);
  if (error) return short(describeError(error));
  const lines = [...trial.problems, ...(ranToItsEnd(trial) ? [] : [trial.output])].join("\n").split("\n");
  const cause = lines.findLast((line) => /Error\b[^:]{0,500}:/.test(line)) ?? lines.find((line) => line.trim());
  return short(withoutErrorPrefix(cause ?? "the test did not run"));
}

/** Gives what an error says about the values, without the test's spelling or anything that varies between runs. */
export const valuesIn = ({ message }: TestError) => stableMessage(withoutExplanations(message));

/** One test's failure on the buggy state. */
export interface KnownFailure {
  name: string;
  error: TestError;
  /** Whether another error has the same type and says the same, values included unless they vary from run to run. */
  matches(other: TestError | undefined): other is TestError;
}

function knownFailure({ trials }: Proof, name: string, error: TestError): KnownFailure {
  const recorded = trials.flatMap((trial) => (trial.side === "buggy" ? (errorOf(trial, name) ?? []) : []));
  const isSteady = new Set(recorded.map(valuesIn)).size === 1;
  const gist = (each: TestError) =>
    isSteady ? valuesIn(each) : signatureOf({ ...each, location: { path: "", line: 0 } }, false);
  const inTest = ({ location }: TestError) => !location || isTestPath(location.path);
  return {
    name,
    error,
    matches: (other): other is TestError =>
      other?.name === error.name && inTest(other) === inTest(error) && gist(other) === gist(error),
  };
}

/** Whether the run shows the failure of the same, unchanged test. */
export function showsFailure(trial: TrialEvidence, { name, error, matches }: KnownFailure): boolean {
  const other = errorOf(trial, name);
  const lineInTest = ({ location }: TestError) => (location?.path === trial.check.path ? location.line : undefined);
  return matches(other) && lineInTest(other) === lineInTest(error);
}

/** Runs the tests on the buggy state, since the stored failures are masked and this machine may have changed. */
export async function reproduce(subject: Subject): Promise<[KnownFailure, ...KnownFailure[]]> {
  const { stored, flipped, trials } = subject;
  const trial = await runTest(subject, { snapshot: subject.buggy });
  const survey = trials.find(({ side, role }) => side === "buggy" && role === "survey");
  const [first, ...rest] = flipped.flatMap((name) => {
    const [error, recorded] = [errorOf(trial, name), survey && errorOf(survey, name)];
    return error && error.name === recorded?.name ? knownFailure(subject, name, error) : [];
  });
  if (first) return [first, ...rest];
  const now = allPass(trial, flipped) ? "it passes" : whyNotGreen(trial, flipped);
  throw new InputError(
    `The test of Case ${stored.id} no longer fails on the buggy state as it did: ${now}`,
    `Check the project's dependencies, and then \`cx replay ${stored.id} --rerun\`.`,
  );
}
