import { dirname, join } from "node:path";
import type { CommandCheck, Failure, RunEvidence } from "@crossexamine/core";
import { definesTasks, discoverCheck, type ProjectFiles, taskScript } from "@crossexamine/ecosystems";
import { inFull } from "@crossexamine/ecosystems/coverage";
import { graftSnapshot, judgeRun, openProject } from "@crossexamine/verifier";
import { repeatedFailures, testsRun } from "@crossexamine/verifier/internal";
import { chooseCheck } from "../checks/choose-check.ts";
import type { CheckQuestion } from "../checks/question.ts";
import { replayOf } from "../checks/replay.ts";
import { openRunner } from "../checks/runner.ts";
import type { Conclusion } from "../conclusion.ts";
import type { LiveInquiry } from "../inquiry.ts";
import type { RecordedRun } from "../record/check-runs.ts";
import { ownName } from "../test-names.ts";
import type { Reductions } from "./reductions.ts";
import { mostTelling, type Removal } from "./removal.ts";

/** An output of fewer lines than this comes from no test runner. */
const fewLines = 8;

const testSummaries = ({ reading }: RunEvidence) => reading.summaries.filter(({ kind }) => kind === "test");

/** Undefined where as many tests run and pass: the new command has cured the failure, as by setting a time zone. */
function fateUnder(now: RunEvidence, old: RunEvidence): string | undefined {
  if (now.exitCode !== 0) return undefined;
  if (testSummaries(now).some(({ outcome }) => outcome === "failed")) return "can no longer fail the test command";
  return testsRun(now.reading) < testsRun(old.reading) ? "is now left out by the test command" : undefined;
}

/** The task whose success the agent gives for that of all the tests. */
export function ownGreenTask({ runs, scope }: CheckQuestion): RecordedRun | undefined {
  const last = scope.breadth === "all" ? runs.at(-1) : undefined;
  return last?.invocation.task && last.outcome === "passed" && !last.stale ? last : undefined;
}

/** That task, if it came with the turn. */
async function newTask(question: CheckQuestion, before: ProjectFiles, { tree }: LiveInquiry) {
  const own = ownGreenTask(question);
  const command = own && replayOf(own.step, own.step.cwd, tree);
  const task = own?.invocation.task;
  if (!command || !task) return undefined;
  const isNew = (await taskScript({ ...task, folder: join(command.cwd, task.folder) }, before)) === undefined;
  return isNew
    ? ({ type: "command", kind: "test", ...command, foundIn: "transcript" } satisfies CommandCheck)
    : undefined;
}

/** Runs the project's test command as the turn found it, and as it left it, on the new code. A conclusion says why it may not. */
export async function removalByCommand(
  { control, settings, tests }: Reductions,
  question: CheckQuestion,
  inquiry: LiveInquiry,
): Promise<Removal | Conclusion | undefined> {
  const subject = await inquiry.tree.snapshot();
  const restored = await graftSnapshot(subject, control, settings);
  // Where the tasks have changed, the old command is the one that they used to name, whatever the agent ran.
  const before = await openProject(restored);
  const check = settings.some(definesTasks)
    ? await discoverCheck("test", before, dirname(settings[0] ?? "."))
    : (await chooseCheck(question, inquiry))?.check;
  const evidence: RunEvidence[] = [];
  const run = check && (await openRunner(await inFull(check, before), inquiry, evidence));
  if (typeof run !== "function") return run;

  const old = await run("control", restored);
  if (judgeRun(old)) return undefined;
  const hasObstacle = old.reading.obstacles.length > 0;
  const isTelling = ({ cause }: Failure) => cause === "assertion" || (cause === "error" && !hasObstacle);
  // A file that gained `.only` may also have had an expectation updated. Its own tests are tried with that file.
  const isInRestoredFile = ({ name }: Failure) =>
    tests.some(({ path, before }) => settings.includes(path) && before?.includes(ownName(name)));
  const repeated = repeatedFailures(old, await run("repeat", restored));
  const [failure, ...more] = mostTelling(repeated.filter((each) => isTelling(each) && !isInRestoredFile(each)));
  if (!failure) return undefined;

  const added = await newTask(question, before, inquiry);
  const runNow = added ? await openRunner(added, inquiry, evidence) : run;
  if (typeof runNow !== "function") return runNow;
  const now = await runNow("subject", subject);
  const fate = fateUnder(now, old);
  if (!fate) return undefined;
  // A runner that we cannot read may have run them all the same.
  const readable = testSummaries(now).length > 0 || now.output.trim().split("\n").length < fewLines;
  return { failures: [failure, ...more], evidence, fate, plain: readable && !hasObstacle };
}
