import type { Case, RecordedEvidence } from "@crossexamine/core";
import { evidenceOf, type Rule } from "./rule.ts";

const reportsFailure = ({ reading, check }: RecordedEvidence) =>
  reading?.summaries.some(({ kind, outcome }) => kind === check.kind && outcome === "failed") ?? false;

/** A check that is said to have failed must have left some trace of it. */
function isBorneOut(record: RecordedEvidence): boolean {
  const { outcome, exitCode, reading, command } = record;
  const isOneCommand = !/[|;&\n`(]/.test(command);
  if (outcome === "passed") return !isOneCommand || !reading || (!exitCode && !reportsFailure(record));
  return !isOneCommand || !reading || exitCode !== 0 || reportsFailure(record);
}

export const recordShows = (stored: Case, wanted: RecordedEvidence["outcome"]): boolean =>
  evidenceOf(stored, "recorded").some((record) => record.outcome === wanted && isBorneOut(record));

const ranNothing = (stored: Case) => evidenceOf(stored, "run").length === 0;

const restOfTurn = "the rest of the transcript, such as what was edited or run afterwards";

export const recorded = (outcome: "passed" | "failed"): Rule => ({
  needs: `a recorded command that ${outcome}`,
  holds: (stored) => ranNothing(stored) && recordShows(stored, outcome),
  unstored: restOfTurn,
});

export const recordedBothWays: Rule = {
  needs: "a recorded command that passed and one that failed",
  holds: (stored) => recordShows(stored, "passed") && recordShows(stored, "failed"),
  unstored: restOfTurn,
};

export const nothingWasRun: Rule = {
  needs: "that no check was run",
  holds: ranNothing,
  unstored: "the transcript, and the state of the repository and the machine",
};
