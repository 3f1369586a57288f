import { type Failure, type RunEvidence, ruling } from "@crossexamine/core";
import {
  type FailureRuling,
  failuresOf,
  judgeAgainstControl,
  judgeAgainstRecord,
  judgeRun,
  repeatedFailures,
} from "@crossexamine/verifier";
import { type Finding, findingFrom } from "../finding.ts";
import type { LiveInquiry } from "../inquiry.ts";
import { readChangedCode } from "./changed-code.ts";
import type { ChosenCheck } from "./choose-check.ts";
import { openRunner, type Run } from "./runner.ts";
import type { ClaimScope } from "./scope.ts";

export interface RerunQuestion extends ChosenCheck {
  scope: ClaimScope;
  /** Failures that the agent's own runs showed. */
  recorded: Failure[];
}

const doubt = (code: string, message: string, failures: Failure[]): FailureRuling => ({
  ruling: ruling("warning", code, message),
  failures,
});

function withoutControl(foreign: string | undefined, failures: Failure[]): FailureRuling {
  return foreign === undefined
    ? doubt("no_control", "The check fails, but no earlier state shows whether the sandbox is the cause.", failures)
    : doubt(
        "foreign_changes",
        `The check fails, but the transcript accounts for none of the changes, such as ${foreign}.`,
        failures,
      );
}

/** Makes only the further runs that a refutation needs. */
async function judgeFailure(
  subject: RunEvidence,
  question: RerunQuestion,
  inquiry: LiveInquiry,
  run: Run,
): Promise<FailureRuling> {
  const { scope, broader, recorded } = question;
  const first = failuresOf(subject);
  if (broader || !first.some(scope.includes)) {
    return doubt("fails_beyond_claim", "The check fails, but perhaps not in the part that the claim speaks of.", first);
  }
  const repeat = await run("repeat", await inquiry.tree.snapshot());
  const failures = repeatedFailures(subject, repeat).filter(scope.includes);
  if (failures.length === 0) {
    return doubt("not_repeated", "The check failed, but by a timeout or crash, or not in the same way twice.", first);
  }

  const confirmed = judgeAgainstRecord(failures, recorded);
  if (confirmed) return confirmed;
  const changes = await inquiry.changes();
  if (!changes || changes.own.length === 0) return withoutControl(changes?.foreign[0]?.path, failures);
  const control = await run("control", changes.control);
  return judgeAgainstControl({ failures, subject, control, ...(await readChangedCode(changes, inquiry.tree)) });
}

/** Runs the check on a snapshot, and judges what happened. */
export async function rerun(question: RerunQuestion, inquiry: LiveInquiry): Promise<Finding> {
  const made: RunEvidence[] = [];
  const run = await openRunner(question.check, inquiry, made);
  if (typeof run !== "function") return run;

  const subject = await run("subject", await inquiry.tree.snapshot());
  const atOnce = judgeRun(subject);
  if (atOnce) return findingFrom(atOnce, made);
  const judged = await judgeFailure(subject, question, inquiry, run);
  return findingFrom(judged.ruling, made, judged.failures);
}
