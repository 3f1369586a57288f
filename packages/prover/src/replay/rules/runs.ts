import type { Case, Failure, ReasonCode, RunEvidence } from "@crossexamine/core";
import { failuresOf, judgeRun } from "@crossexamine/verifier";
import { repeatedFailures } from "@crossexamine/verifier/internal";
import { recordShows } from "./record.ts";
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

const fails = (stored: Case) => isRed(runAs(stored, "subject"));
const isInstruction = ({ claim }: Case) => claim.kind === "command_runs";

/** An instruction's command is judged by its last run, and an agent's claim by its first. */
function byOneRun(stored: Case) {
  const run = isInstruction(stored) ? evidenceOf(stored, "run").at(-1) : runAs(stored, "subject");
  return run && judgeRun(run);
}

export const oneRun = (code: ReasonCode, needs = "a run that ended that way"): Rule => ({
  needs,
  holds: (stored) => byOneRun(stored)?.reason.code === code,
  wording: (stored) => byOneRun(stored)?.reason.message,
});

/** Stored Cases also give this reason for a run that was cancelled. */
export const timedOut: Rule = {
  ...oneRun("timed_out"),
  holds: (stored) => oneRun("timed_out").holds(stored) || oneRun("cancelled").holds(stored),
};

export const someCheckFailed: Rule = {
  needs: "a check that failed",
  holds: (stored) =>
    recordShows(stored, "failed") || evidenceOf(stored, "run").some((run) => judgeRun(run)?.verdict !== "proven"),
  unstored: "the agent's other runs",
};

export const admittedFailure: Rule = {
  needs: "a check that failed, and a message that admits to a failure or a gap",
  holds: (stored) => stored.claim.qualified === true && someCheckFailed.holds(stored),
  unstored: "the rest of the message",
};

export const commandPassed: Rule = {
  needs: "a documented command that passed at once",
  holds: (stored) => isInstruction(stored) && !fails(stored) && byOneRun(stored)?.verdict === "proven",
};

export const commandFailedOnce: Rule = {
  needs: "a run that failed, and no control run",
  holds: (stored) => fails(stored) && !runAs(stored, "control"),
  unstored: "what else the instruction file says about the command",
};

export const commandIsFlaky: Rule = {
  needs: "a run that failed and one that passed",
  holds: (stored) => fails(stored) && byOneRun(stored)?.verdict === "proven",
};

export const commandLackedSomething: Rule = {
  needs: "a failed run that lacked something",
  holds: (stored) => evidenceOf(stored, "run").some((run) => isRed(run) && run.reading.obstacles.length > 0),
};

export const commandFailedTwice: Rule = {
  needs: "a documented command that failed twice",
  holds: (stored) =>
    isInstruction(stored) &&
    isRed(runAs(stored, "repeat")) &&
    listsOnly(stored, [runAs(stored, "subject")].filter(isRed).flatMap(failuresOf)),
  comparesFailures: true,
  unstored: "that the instruction plainly prescribes the command",
};
