import type { Case, Failure } from "@crossexamine/core";
import { judgeCheck } from "@crossexamine/verifier";
import { evidenceOf, type Rule } from "./rule.ts";
import { failedTwice, listsOnly, runAs } from "./runs.ts";

const comparisonOf = ({ evidence, facts }: Case) => judgeCheck(evidence, facts).comparison;

const lists = (needs: string, among: (stored: Case) => Failure[], unstored: string): Rule => ({
  needs,
  holds: (stored) => listsOnly(stored, among(stored)),
  comparesFailures: true,
  unstored,
});

const meant = "which failures the sentence speaks of";

export const failureIsNew = lists(
  "a failure that repeats, and a control run without it",
  (stored) => comparisonOf(stored).broken,
  meant,
);
export const failureIsOld = lists(
  "a failure that the control run has too",
  (stored) => comparisonOf(stored).old,
  meant,
);

export const greenBySilencing = lists(
  "a check that fails only without what the turn added",
  (stored) => comparisonOf(stored).broken,
  "what was taken out, and what the prompt and the message said about it",
);

export const greenByLoosening = lists(
  "a check that fails as it was defined before the turn",
  (stored) =>
    stored.work?.restored?.length
      ? [...comparisonOf(stored).old, ...failedTwice(runAs(stored, "subject"), runAs(stored, "repeat"))]
      : [],
  "that the check as it now is cannot see the fault",
);

export const noTestBroke: Rule = {
  needs: "a run of the tests with no new failure",
  holds(stored) {
    const { verdict, reason } = judgeCheck(stored.evidence, stored.facts);
    return verdict === "proven" || reason.code === "failed_before";
  },
  comparesFailures: true,
  unstored: "the runs of the project's other tests",
};

export const fileWasFound: Rule = {
  needs: "a file that was said to be updated",
  holds: (stored) =>
    stored.claim.kind === "file_updated" && evidenceOf(stored, "path").some(({ found }) => found.length > 0),
  unstored: "what the file held before",
};

export const hooksSkipped: Rule = {
  needs: "a recorded call of git",
  holds: (stored) => stored.claim.kind === "hooks_passed" && evidenceOf(stored, "recorded").length > 0,
  unstored: "that nothing else in the turn ran the hooks",
};
