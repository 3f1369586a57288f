import { dirname } from "node:path";
import type { Failure, RunEvidence } from "@crossexamine/core";
import { judgeRun } from "@crossexamine/verifier";
import {
  discoverCheck,
  doubt,
  type FailureRuling,
  failuresOf,
  judgeAgainstControl,
  judgeAgainstRecord,
  neverGotGoing,
  repeatedFailures,
  wasUnbuilt,
} from "@crossexamine/verifier/internal";
import { type Conclusion, conclusionFrom, silent } from "../conclusion.ts";
import type { LiveInquiry } from "../inquiry.ts";
import type { CheckRun } from "../record/check-runs.ts";
import { readChangedCode } from "./changed-code.ts";
import type { ChosenCheck } from "./choose-check.ts";
import type { CheckQuestion } from "./question.ts";
import { openRunner, type Run } from "./runner.ts";
import { passedOnSameCode } from "./since-run.ts";

/** The failures in the agent's own runs that could be the code's. */
function recordedFailures(runs: CheckRun[]): Failure[] {
  // A failure that the agent saw and then saw pass was cured by something, perhaps by what the sandbox lacks.
  return runs
    .slice(runs.findLastIndex(({ outcome }) => outcome === "passed") + 1)
    .filter(({ elsewhere, reading }) => !elsewhere && reading.obstacles.length === 0)
    .flatMap(({ outcome, reading, event }) =>
      outcome === "failed" ? failuresOf({ reading, output: event.output }) : reading.failures,
    );
}

function withoutControl(foreign: string | undefined, failures: Failure[]): FailureRuling {
  if (foreign === undefined) {
    return doubt(
      "no_control",
      "The check fails, but no earlier state shows whether the sandbox is the cause.",
      failures,
    );
  }
  const message = `The check fails, but the transcript accounts for none of the changes, such as ${foreign}.`;
  return doubt("foreign_changes", message, failures);
}

/** Makes only the further runs that a refutation needs. */
async function judgeFailure(
  subject: RunEvidence,
  question: CheckQuestion,
  inquiry: LiveInquiry,
  run: Run,
): Promise<FailureRuling> {
  const repeat = await run("repeat", await inquiry.tree.snapshot());
  const failures = repeatedFailures(subject, repeat).filter(question.scope.includes);
  if (failures.length === 0) {
    const message = "The check failed, but by a timeout or crash, or not in the same way twice.";
    return doubt("not_repeated", message, failuresOf(subject));
  }

  const confirmed = judgeAgainstRecord(failures, recordedFailures(question.runs));
  if (confirmed) return confirmed;
  const changes = await inquiry.changes();
  if (!changes || changes.own.length === 0) return withoutControl(changes?.foreign[0]?.path, failures);

  const control = await run("control", changes.control);
  const code = await readChangedCode(changes, inquiry.tree);
  const passedOutside = await passedOnSameCode(question, inquiry);
  const resourceNeededBy = passedOutside ? () => "the agent's own run of the same code passed." : code.resourceNeededBy;
  return judgeAgainstControl({ failures, subject, control, isNewTest: code.isNewTest, resourceNeededBy });
}

/** Doubts in which nothing points to the agent's changes. */
const aimless = ["failed_before", "fails_beyond_claim", "no_control", "foreign_changes"];

/** A failure that is plainly the sandbox's own is not worth the user's attention. */
function excused(code: string, subject: RunEvidence, { runs, scope }: CheckQuestion, made: RunEvidence[]) {
  if (aimless.includes(code) && neverGotGoing(subject.reading)) {
    return silent(
      "could_not_run",
      `The check could not run in the sandbox: ${subject.reading.obstacles[0]?.line}`,
      made,
    );
  }
  const own = runs.findLast((run) => !run.elsewhere && scope.coveredBy(run));
  if (code !== "failed_before" || own?.outcome !== "passed") return undefined;
  const message = "The check passed for the agent, and fails in the sandbox with or without the changes.";
  return silent("sandbox_differs", message, made);
}

async function areAllNew(failures: Failure[], inquiry: LiveInquiry): Promise<boolean> {
  const changes = await inquiry.changes();
  return changes !== undefined && failures.every((await readChangedCode(changes, inquiry.tree)).isNewTest);
}

/** Runs the check on a snapshot, and judges what happened. */
export async function rerun(
  { check, broader }: ChosenCheck,
  question: CheckQuestion,
  inquiry: LiveInquiry,
): Promise<Conclusion> {
  const made: RunEvidence[] = [];
  const run = await openRunner(check, inquiry, made);
  if (typeof run !== "function") return run;

  const subject = await run("subject", await inquiry.tree.snapshot());
  const atOnce = judgeRun(subject);
  if (atOnce) return conclusionFrom(atOnce, made);

  if (wasUnbuilt(subject.reading)) {
    // The command of the workspace around a package often builds first.
    const widens = question.scope.breadth === "all" && check.cwd !== ".";
    const wider = widens && (await discoverCheck(check.kind, await inquiry.tree.files(), dirname(check.cwd)));
    if (wider) return rerun({ check: wider, broader }, question, inquiry);
    return silent("could_not_run", `The check needs a build first. ${subject.reading.obstacles.at(-1)?.line}`, made);
  }

  const first = failuresOf(subject);
  if (question.scope.onlyOld && (await areAllNew(first, inquiry))) {
    return silent("only_new_tests_fail", "Only new tests fail, and the claim is about the others.", made);
  }
  const { ruling, failures } =
    broader || !first.some(question.scope.includes)
      ? doubt("fails_beyond_claim", "The check fails, but perhaps not in the part that the claim speaks of.", first)
      : await judgeFailure(subject, question, inquiry, run);
  return excused(ruling.reason.code, subject, question, made) ?? conclusionFrom(ruling, made, failures);
}
