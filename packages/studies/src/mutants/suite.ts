import { InputError, type TrialEvidence } from "@crossexamine/core";
import type { TestFile } from "@crossexamine/verifier";
import { describeError, signatureOf } from "@crossexamine/verifier/internal";
import { allPass, ranToItsEnd, resultOf, whyNotGreen } from "../shared/results.ts";
import type { EditableSubject, Subject } from "../shared/subject.ts";
import { runTest } from "../shared/trials.ts";
import { short } from "../shared/wording.ts";
import { type Mutant, mutatedFile } from "./generate.ts";

/** Tests of one file that pass on the fixed state. */
export interface Suite {
  test: TestFile;
  /** An empty list runs the whole file. */
  only: string[];
  green: string[];
  deadlineMs: number;
}

/** Only `killed` and `survived` count. A `pending` mutant was not reached within the budget. */
export interface MutantResult {
  status: "killed" | "survived" | "flaky" | "timeout" | "broken" | "pending";
  killedBy?: string[];
  reason?: string;
}

const slowdown = 5;
const graceMs = 10_000;

/** Runs the tests unmutated, and says why if they do not pass. In a whole file, tests that fail already are left out. */
export async function openSuite(subject: Subject, test: TestFile, only: string[] = []): Promise<Suite | string> {
  const trial = await runTest(subject, { snapshot: subject.fixed, test, only });
  const passed = trial.tests.filter(({ status }) => status === "passed").map(({ name }) => name);
  const green = only.length > 0 ? only : passed;
  if (green.length === 0 || !allPass(trial, green)) {
    return whyNotGreen(trial, only.length > 0 ? only : trial.tests.map(({ name }) => name));
  }
  return {
    test,
    only,
    green,
    deadlineMs: Math.min(subject.settings.deadlineMs, trial.durationMs * slowdown + graceMs),
  };
}

export async function requireSuite(subject: Subject, test: TestFile, only?: string[]): Promise<Suite> {
  const suite = await openSuite(subject, test, only);
  if (typeof suite !== "string") return suite;
  throw new InputError(
    `${test.path} does not pass on the unmutated fixed state, so no mutant can be judged: ${suite}`,
    "Check the project's dependencies. Tests that load build output cannot be studied this way.",
  );
}

const runSuite = (subject: Subject, { test, only, deadlineMs }: Suite, files: Record<string, string>) =>
  runTest(subject, { snapshot: subject.fixed, test, only, deadlineMs, files });

/** Tests that load a built or installed copy would let every mutant live, and the score would mean nothing. */
export async function requireLoading(
  subject: EditableSubject,
  suites: Suite[],
  mutants: readonly Mutant[],
): Promise<void> {
  const paths = [...new Set(mutants.map(({ path }) => path))];
  const ruined = paths.map((path) => [path, subject.editor.failsToLoad]);
  for (const suite of suites) {
    if (!allPass(await runSuite(subject, suite, Object.fromEntries(ruined)), suite.green)) return;
  }
  throw new InputError(
    `The tests pass even when ${paths.join(", ")} cannot be loaded, so they would see no mutant`,
    "Use a test that imports the sources, and not a built or installed copy.",
  );
}

function resultIn(trial: TrialEvidence, green: readonly string[]): MutantResult {
  if (allPass(trial, green)) return { status: "survived" };
  const failed = trial.tests.filter(
    ({ name, status, phase }) => status === "failed" && phase !== "subtest" && green.includes(name),
  );
  const killers = failed.filter(({ error }) => error?.kind !== "timeout");
  const error = killers[0]?.error;
  if (killers.length > 0 && ranToItsEnd(trial)) {
    return {
      status: "killed",
      killedBy: killers.map(({ name }) => name),
      reason: error && short(describeError(error)),
    };
  }
  const timedOut = trial.ending === "deadline" || trial.ending === "idle" || failed.length > killers.length;
  return { status: timedOut ? "timeout" : "broken", reason: whyNotGreen(trial, green) };
}

function failsAlike(name: string, trials: TrialEvidence[]): boolean {
  const errors = trials.map((trial) => resultOf(trial, name)?.error);
  return new Set(errors.map((error) => error && signatureOf(error, true))).size === 1;
}

/** Runs the tests twice on a mutant, and both runs must agree. With `trustPass`, one passing run is enough. */
export async function tryMutant(
  subject: Subject,
  suite: Suite,
  mutant: Mutant,
  trustPass = false,
): Promise<MutantResult> {
  const files = mutatedFile(mutant);
  const first = await runSuite(subject, suite, files);
  const result = resultIn(first, suite.green);
  if (result.status !== "killed" && (result.status !== "survived" || trustPass)) return result;
  const second = await runSuite(subject, suite, files);
  const again = resultIn(second, suite.green);
  const killedBy = result.killedBy?.filter(
    (name) => again.killedBy?.includes(name) && failsAlike(name, [first, second]),
  );
  if (again.status === result.status && killedBy?.length !== 0) return { ...result, killedBy };
  return { status: "flaky", reason: "two runs gave different results" };
}
