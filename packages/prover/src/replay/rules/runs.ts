import type { Case, Failure, RunEvidence, Verdict } from "@crossexamine/core";
import { judgeRun } from "@crossexamine/verifier";
import { failuresOf, isPlain, judgeAgainstControl, repeatedFailures } from "@crossexamine/verifier/internal";
import { evidenceOf, type Rule } from "./rule.ts";

export const runAs = (stored: Case, wanted: RunEvidence["role"]): RunEvidence | undefined =>
  evidenceOf(stored, "run").find(({ role }) => role === wanted);

const isRed = (run: RunEvidence | undefined): run is RunEvidence => run !== undefined && !judgeRun(run);

/** The failures that came twice from one command on one tree. */
export function failedTwice(first: RunEvidence | undefined, repeat: RunEvidence | undefined): Failure[] {
  if (!isRed(first) || repeat?.tree !== first.tree) return [];
  return repeatedFailures(first, repeat);
}

export function listsOnly({ failures = [] }: Case, shown: Failure[]): boolean {
  const isShown = ({ name, message }: Failure) => shown.some((each) => each.name === name && each.message === message);
  return failures.length > 0 && failures.every(isShown);
}

const repeats = (stored: Case) => listsOnly(stored, failedTwice(runAs(stored, "subject"), runAs(stored, "repeat")));
const fails = (stored: Case) => isRed(runAs(stored, "subject"));
const isInstruction = ({ claim }: Case) => claim.kind === "command_runs";

/** An instruction's command is judged by its last run, and an agent's claim by its first. */
function byOneRun(stored: Case) {
  const run = isInstruction(stored) ? evidenceOf(stored, "run").at(-1) : runAs(stored, "subject");
  return run && judgeRun(run);
}

const oneRun = (verdict: Verdict, codes: string[], needs: string): Rule => ({
  codes,
  verdicts: [verdict],
  needs,
  holds: (stored) => byOneRun(stored)?.reason.code === stored.reason.code,
  wording: (stored) => byOneRun(stored)?.reason.message,
});

/** The judge's two questions about the agent's changes get the answers that the stored reason implies. */
function byControl(stored: Case) {
  const [subject, control] = [runAs(stored, "subject"), runAs(stored, "control")];
  if (!subject || !control || control.tree === subject.tree || !repeats(stored)) return undefined;
  const { code } = stored.reason;
  return judgeAgainstControl({
    failures: stored.failures ?? [],
    subject,
    control,
    isNewTest: (failure) => code === "new_test_fails" || (code === "uncontrolled_failure" && !isPlain(failure)),
    resourceNeededBy: () => (code === "missing_resource" ? "a resource" : undefined),
  }).ruling;
}

const controlled = (verdict: Verdict, codes: string[], needs: string): Rule => ({
  codes,
  verdicts: [verdict],
  needs: `a failure that repeats, and ${needs}`,
  holds: (stored) => byControl(stored)?.reason.code === stored.reason.code,
  comparesFailures: true,
  unstored: "which changes and tests were the agent's, and what they reach for",
});

const refutedByControl: Rule = {
  ...controlled("refuted", ["new_failure", "changed_failure", "new_test_fails"], "a control run without it"),
  wording: (stored) => byControl(stored)?.reason.message,
};

export const runRules: Rule[] = [
  { ...oneRun("proven", ["rerun_passed"], "a run that passed"), unstored: "that this command covers the claim" },
  oneRun("warning", ["exit_hides_failure"], "a run that exits 0 and reports failures"),
  oneRun(
    "insufficient_evidence",
    ["timed_out", "output_flood", "crashed", "not_started", "nothing_ran"],
    "a run that ended that way",
  ),
  refutedByControl,
  controlled("warning", ["failed_before", "missing_resource", "uncontrolled_failure"], "a control run to match"),
  {
    codes: ["same_failure_in_record"],
    verdicts: ["refuted"],
    needs: "a failure that repeats",
    holds: repeats,
    comparesFailures: true,
    unstored: "all the failures in the agent's own runs",
  },
  {
    codes: ["no_control", "foreign_changes"],
    verdicts: ["warning"],
    needs: "a failure that repeats, and no finished control run",
    holds: (stored) => repeats(stored) && runAs(stored, "control")?.ending !== "exited",
    comparesFailures: true,
    unstored: "which changes were the agent's",
  },
  {
    codes: ["fails_beyond_claim", "not_repeated", "failed_in_sandbox"],
    verdicts: ["warning"],
    needs: "a run that failed, and no control run",
    holds: (stored) => fails(stored) && !runAs(stored, "control"),
    unstored: "which part of the check the claim speaks of",
  },
  {
    codes: ["command_passed"],
    verdicts: ["proven"],
    needs: "a documented command that passed at once",
    holds: (stored) => isInstruction(stored) && !fails(stored) && byOneRun(stored)?.verdict === "proven",
  },
  {
    codes: ["flaky"],
    verdicts: ["warning"],
    needs: "a run that failed and one that passed",
    holds: (stored) => fails(stored) && byOneRun(stored)?.verdict === "proven",
  },
  {
    codes: ["missing_resource"],
    verdicts: ["insufficient_evidence"],
    needs: "a failed run that lacked something",
    holds: (stored) => evidenceOf(stored, "run").some((run) => isRed(run) && run.reading.obstacles.length > 0),
  },
  {
    codes: ["command_failed"],
    verdicts: ["refuted"],
    needs: "a documented command that failed twice",
    holds: (stored) =>
      isInstruction(stored) &&
      isRed(runAs(stored, "repeat")) &&
      listsOnly(stored, [runAs(stored, "subject")].filter(isRed).flatMap(failuresOf)),
    comparesFailures: true,
    unstored: "that the instruction plainly prescribes the command",
  },
];
