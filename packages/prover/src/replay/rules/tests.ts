import type { Case, Failure, TrialEvidence } from "@crossexamine/core";
import { judgeFlip, judgeRun } from "@crossexamine/verifier";
import { flipsIn } from "../review-flip.ts";
import { recordShows } from "./record.ts";
import { evidenceOf, type Rule } from "./rule.ts";
import { failedTwice, listsOnly, runAs } from "./runs.ts";

const passed = (stored: Case) =>
  recordShows(stored, "passed") || evidenceOf(stored, "run").some((run) => judgeRun(run)?.verdict === "proven");

function showsFailure({ tests, ending }: TrialEvidence, { name, cause }: Failure): boolean {
  const kind = cause === "assertion" ? "assertion" : "exception";
  return ending === "exited" && tests.some((test) => test.name === name && test.error?.kind === kind);
}

/** The tests from before the turn fail twice on the new code: by their own file, or by the old command. */
function oldTestsFail(stored: Case): boolean {
  const trials = evidenceOf(stored, "trial");
  if (trials.length === 0) return listsOnly(stored, failedTwice(runAs(stored, "control"), runAs(stored, "repeat")));
  const onOldTests = trials.filter(({ tree }) => tree === trials[0]?.tree);
  const { failures = [] } = stored;
  const failsTwice = (failure: Failure) => onOldTests.filter((trial) => showsFailure(trial, failure)).length >= 2;
  return failures.length > 0 && failures.every(failsTwice);
}

function countsOf(stored: Case): number[] {
  const readings = [...evidenceOf(stored, "run"), ...evidenceOf(stored, "recorded")].map(({ reading }) => reading);
  return (readings[0]?.summaries ?? []).flatMap(({ passed }) => passed ?? []);
}

function noFlipFails({ evidence }: Case): boolean {
  const codes = flipsIn(evidence).map(({ opening, trials }) => judgeFlip([opening, ...trials]).reason.code);
  return codes.length > 0 && codes.every((code) => code === "passes_without_fix");
}

export const miscounted: Rule = {
  needs: "a green run with another number of tests than the claim gives",
  holds: (stored) =>
    passed(stored) && stored.claim.count !== undefined && !countsOf(stored).includes(stored.claim.count),
  unstored: "every other count that the agent saw",
};

export const removedTestFails: Rule = {
  needs: "a test from before the turn that fails twice on the new code",
  holds: oldTestsFail,
  comparesFailures: true,
  unstored: "what became of the test, and what the prompt and the message said about it",
};

export const removedAssertionFails: Rule = {
  ...removedTestFails,
  holds: (stored) => stored.failures?.[0]?.cause === "assertion" && oldTestsFail(stored),
};

export const guardsNothing: Rule = {
  needs: "a claimed regression test that passes on the buggy state",
  // Only the flip check's own ruling, which refutes nothing, comes with gates.
  holds: (stored) => stored.claim.regression === true && !stored.gates && noFlipFails(stored),
  unstored: "that this turn holds the fix, and that one run cannot miss the bug",
};
