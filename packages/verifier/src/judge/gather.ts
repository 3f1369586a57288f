import type { Failure, FailureFacts, RunEvidence } from "@crossexamine/core";
import { narrowCheck, type ProjectFiles, recogniseCheck } from "@crossexamine/ecosystems";
import { matchesRecorded } from "./failures.ts";
import { connectionIn } from "./hindrance.ts";
import type { Control, Lacks, VerifyRequest } from "./request.ts";
import { failuresIn, namesakeIn, type Runs } from "./runs.ts";

/** Looking at the code behind a failing test is slow, and a few are enough to rule. */
const mostTests = { fresh: 30, old: 2, timedOut: 1 };

/** A goal that runs every check may have stopped at a linter, which says nothing about the tests. */
const failsInOtherKind = ({ check, reading }: RunEvidence) =>
  recogniseCheck(check.argv)?.broad &&
  !reading.summaries.some(({ kind, outcome }) => kind === check.kind && outcome === "failed");

interface Sources {
  request: VerifyRequest;
  project: ProjectFiles & { root: string };
  control?: Control;
  lacks(): Promise<Lacks>;
}

/** The failures whose code is worth a look. */
function worthExamining(failures: Failure[], { subject, control }: Runs, { question }: VerifyRequest): Failure[] {
  if (!control) return [];
  const tests = failures.filter(
    (each) => each.cause !== "compile" && each.cause !== "timeout" && !connectionIn(each, subject),
  );
  const isOld = (failure: Failure) => {
    const before = namesakeIn(control, failure);
    return before !== undefined && before.file === failure.file;
  };
  const old = question === "unbroken" ? [] : tests.filter((each) => each.cause === "assertion" && isOld(each));
  const hasChanged = (failure: Failure) => namesakeIn(control, failure)?.message !== failure.message;
  return [
    ...failures.filter(({ cause }) => cause === "compile"),
    ...tests.filter((each) => !isOld(each)).slice(0, mostTests.fresh),
    ...[...new Set([...old.filter(hasChanged), ...old])].slice(0, mostTests.old),
  ];
}

/** Finds out what the judge needs to know about each failure that the claim speaks of. */
export async function gatherFailureFacts(runs: Runs, sources: Sources): Promise<FailureFacts[]> {
  const { request, project, control } = sources;
  const { subject } = runs;
  const { claimed: pick = (all) => all, recorded = [], question, passedOutside } = request;
  const claimed = question !== "unbroken" && failsInOtherKind(subject) ? [] : await pick(failuresIn(subject));
  const seen = claimed.filter((failure) => recorded.some((other) => matchesRecorded(failure, other)));
  const examined = new Set(worthExamining(claimed, runs, request));
  const timeouts = claimed.filter(({ cause }) => cause === "timeout").slice(0, mostTests.timedOut);
  const toNarrow = new Set([...examined, ...timeouts, ...seen.slice(0, mostTests.fresh)]);
  const facts: FailureFacts[] = [];
  for (const failure of claimed) {
    const { cause, ...identity } = failure;
    const narrows =
      cause !== "compile" &&
      toNarrow.has(failure) &&
      (await narrowCheck({ ...subject, check: request.check }, [failure], project));
    const before = runs.control && namesakeIn(runs.control, failure);
    const context = examined.has(failure) && { lacks: await sources.lacks(), cwd: subject.check.cwd, before };
    facts.push({
      ...identity,
      ...(seen.includes(failure) && { inRecord: true }),
      ...(narrows && { narrows: true }),
      ...(context && { examined: true, ...(await control?.examine?.(failure, context)) }),
      // A linter's complaint about a new test file is no failure of a test.
      ...(subject.check.kind !== "test" && { isNewTest: undefined }),
      ...(passedOutside && { resource: "the agent's own run of the same code passed." }),
    });
  }
  return facts;
}
