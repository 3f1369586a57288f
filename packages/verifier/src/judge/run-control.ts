import type { Failure, RunEvidence } from "@crossexamine/core";
import { anySignal } from "@crossexamine/core/internal";
import { keepGoing } from "@crossexamine/ecosystems";
import { runCheck } from "../run/run-check.ts";
import { isSelfContained } from "../sandbox/sandbox.ts";
import { factsAbout, testsRun } from "./failures.ts";
import { addRun, type Inquest, makeRun, narrowedTo, settle, standInRun } from "./inquest.ts";
import { judgeCheck } from "./judge-check.ts";
import { failuresIn, isRed, namesakeIn, resultOf } from "./runs.ts";

/** Only beyond these does a control of the failing tests save more than its own run costs. */
const worthNarrowing = { fromMs: 2_000, leastTests: 4, mostFailures: 30 };

/** Whether the run of a few tests has shown that every failure was there before, in a check that ran to its end. */
async function showsAllOld(control: RunEvidence, failures: Failure[], { subject, project }: Inquest) {
  const isOld = (failure: Failure) => namesakeIn(control, failure)?.message === failure.message;
  return failures.every(isOld) && !(await keepGoing(subject.check, [subject, subject], project));
}

const isAmong = ({ only = [] }: RunEvidence, { name }: Failure) => only.some((each) => each.name === name);

/** Runs only the failing tests without the changes. It returns whether that settled the check. */
async function controlFailures(inquest: Inquest): Promise<boolean> {
  const { request, subject, facts, evidence } = inquest;
  const failures = failuresIn(subject).filter((each) => factsAbout(each, facts));
  const tests = testsRun(subject.reading) || Number.POSITIVE_INFINITY;
  const pays = subject.durationMs >= worthNarrowing.fromMs && tests >= worthNarrowing.leastTests;
  if (!pays || subject.check.kind !== "test" || failures.some(({ cause }) => cause === "compile")) return false;
  const narrowed = await narrowedTo(failures.slice(0, worthNarrowing.mostFailures), inquest);
  if (!narrowed) return false;

  // The side with the changes would be idle now, and a new failure needs this run later.
  const needless = new AbortController();
  const signal = anySignal(needless.signal, request.signal);
  const beside = isSelfContained(request)
    ? makeRun(inquest, { ...(await standInRun(inquest, narrowed)), signal })
    : undefined;
  const control = await makeRun(inquest, { role: "control", ...narrowed });
  const isAllOld = await showsAllOld(control, failures, inquest);
  const hasNew = failures.some((each) => isAmong(control, each) && resultOf(each, control, subject) === "passed");
  if (!hasNew) needless.abort();
  const withStandIns = await beside;
  if (!hasNew && !isAllOld) return false;
  await addRun(inquest, control);
  if (hasNew && withStandIns) await addRun(inquest, withStandIns);
  await settle(inquest);
  const { verdict, failures: blamed } = judgeCheck(evidence, facts);
  // A test that seems new may have failed under another name, which only a whole control shows.
  return isAllOld || (verdict === "refuted" && !blamed.some((each) => factsAbout(each, facts)?.isNewTest));
}

/** Where both sides are red and may have stopped early, this runs both again to their ends. */
async function controlWhole(inquest: Inquest): Promise<void> {
  const { subject, project } = inquest;
  const run = async (planned: Parameters<typeof makeRun>[1]) => addRun(inquest, await makeRun(inquest, planned));
  const control = await run({ role: "control" });
  const check = isRed(control) && (await keepGoing(subject.check, [subject, control], project));
  if (check) {
    const fuller = await run({ role: "subject", check, notes: { keptGoing: true } });
    if (isRed(fuller)) await run({ role: "control", check, notes: { keptGoing: true } });
  }
  await settle(inquest);
}

/** Compares a failed check with the code without the changes, running no more of it than the ruling needs. */
export async function compareWithControl(inquest: Inquest): Promise<void> {
  inquest.facts.withheld = true;
  const { request, control } = inquest;
  const stored =
    control && (await runCheck({ ...request, snapshot: control.snapshot, role: "control", storedOnly: true }));
  if (stored?.reused || !(await controlFailures(inquest))) await controlWhole(inquest);
}
