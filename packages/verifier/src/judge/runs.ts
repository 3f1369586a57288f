import type { Evidence, Failure, RunEvidence } from "@crossexamine/core";
import { runsCode } from "@crossexamine/core/internal";
import { isOfFile, readOutput, readPlainDiagnostics } from "@crossexamine/ecosystems";
import { ownCrashes } from "../run/run-check.ts";
import { failuresOf, saysUnbuilt, testsRun } from "./failures.ts";
import { judgeRun } from "./judge-run.ts";

/** The program brought itself down. Nobody killed it. */
export const crashedItself = ({ ending, exitCode }: RunEvidence): boolean =>
  ending === "exited" && ownCrashes.includes(exitCode ?? 0);

/** The run failed in a way that may be the code's fault. */
export const isRed = (run: RunEvidence): boolean => crashedItself(run) || judgeRun(run) === undefined;

/** The failures of any run: none if it passed. */
export function failuresIn(run: RunEvidence): Failure[] {
  if (run.exitCode === 0) return [];
  if (run.reading.failures.length > 0) return run.reading.failures;
  if (crashedItself(run)) return [{ name: "", message: `It crashed with exit code ${run.exitCode}.`, cause: "crash" }];
  const diagnostics = runsCode(run.check) ? [] : readPlainDiagnostics(run.output);
  return diagnostics.length > 0 ? diagnostics : failuresOf(run);
}

/** The runs of one check. */
export interface Runs {
  /** The whole check with the changes, and without them. The control may be narrowed to the failing tests. */
  subject: RunEvidence;
  control: RunEvidence | undefined;
  /** Those that looked into a failure. */
  later: RunEvidence[];
}

/** A check that failed after its build did not compile has failed by that build's diagnostics. */
function byItsBuild(run: RunEvidence): RunEvidence {
  const log = run.exitCode ? run.builds?.find(({ exitCode }) => exitCode)?.output : undefined;
  const built = log === undefined ? undefined : readOutput(log);
  const failures = built?.failures.filter(({ cause }) => cause === "compile") ?? [];
  const isUnbuilt = run.reading.obstacles.some(saysUnbuilt) || run.reading.failures.length === 0;
  return built && failures.length > 0 && isUnbuilt ? { ...run, reading: { ...built, failures } } : run;
}

/** Runs that did not stop at their first failure take the place of the first two, unless they went astray. */
export function sortRuns(evidence: readonly Evidence[]): Runs | undefined {
  const runs = evidence.filter((piece) => piece.type === "run").map(byItsBuild);
  const [subject, fullSubject] = runs.filter(({ role }) => role === "subject");
  const whole = runs.filter(({ role, only }) => role === "control" && !only);
  const control = whole[0] ?? runs.find(({ role }) => role === "control");
  const fullControl = whole.find(({ keptGoing }) => keptGoing);
  if (!subject) return undefined;
  const later = runs.filter((run) => ![subject, fullSubject, control, fullControl].includes(run));
  if (!fullSubject || !isRed(fullSubject) || !fullControl || !isRed(fullControl)) return { subject, control, later };
  const names = new Set(failuresIn(fullSubject).map(({ name }) => name));
  const isFuller = failuresIn(subject).every(({ name }) => name === "" || names.has(name));
  return isFuller ? { subject: fullSubject, control: fullControl, later } : { subject, control, later };
}

/** Each round of a run, as a run of its own. */
export const roundsOf = (run: RunEvidence): RunEvidence[] => [
  run,
  ...(run.laterRounds ?? []).map((round) => ({ ...run, ...round, output: "" })),
];

/** The run's own report of the test, if that failed in it. */
export function namesakeIn(run: RunEvidence, { name, file }: Failure): Failure | undefined {
  const namesakes = failuresIn(run).filter((other) => other.name === name);
  return namesakes.find((other) => other.file === file) ?? namesakes[0];
}

/** What one run says about one test. It says nothing if it ran no test, or may have stopped before this one. */
export function resultOf(failure: Failure, run: RunEvidence, subject: RunEvidence): "failed" | "passed" | "unknown" {
  if (!isRed(run)) return judgeRun(run)?.verdict === "proven" ? "passed" : "unknown";
  if (namesakeIn(run, failure)) return "failed";
  const stoppedShort = failuresIn(run).some(
    (other) =>
      other.name === "" ||
      other.cause === "compile" ||
      other.cause === "crash" ||
      // The program or group that holds the test has failed as a whole.
      failure.name.startsWith(`${other.name} > `) ||
      (isOfFile(other) && (run.only !== undefined || (other.file ?? "") === failure.file)),
  );
  const expected = run.only ? 1 : testsRun(subject.reading);
  const ranAll = run.reading.summaries.length > 0 && testsRun(run.reading) >= expected;
  return failure.name !== "" && !stoppedShort && ranAll ? "passed" : "unknown";
}
