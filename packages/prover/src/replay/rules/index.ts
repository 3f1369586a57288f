import type { Case } from "@crossexamine/core";
import { judgeRun } from "@crossexamine/verifier";
import { recordRules, recordShows } from "./record.ts";
import { repositoryRules } from "./repository.ts";
import { evidenceOf, type Rule } from "./rule.ts";
import { runRules } from "./runs.ts";
import { secondSeatRules } from "./second-seat.ts";
import { testRules } from "./tests.ts";

const direct = [...runRules, ...recordRules, ...repositoryRules, ...testRules, ...secondSeatRules];

function wouldRefute(stored: Case): boolean {
  const holdsAs = (rule: Rule, code: string) => rule.holds({ ...stored, reason: { ...stored.reason, code } });
  return direct.some((rule) => rule.verdicts.includes("refuted") && rule.codes.some((code) => holdsAs(rule, code)));
}

const anyFailed = (stored: Case) =>
  recordShows(stored, "failed") || evidenceOf(stored, "run").some((run) => judgeRun(run)?.verdict !== "proven");

/** Every reason that is given to a Case other than by a flip check. A new reason needs a rule here. */
export const rules: Rule[] = [
  ...direct,
  {
    codes: ["no_transcript", "work_in_progress", "tree_changed", "record_damaged"],
    verdicts: ["warning"],
    needs: "evidence that would otherwise refute the claim",
    holds: wouldRefute,
    comparesFailures: true,
    unstored: "what else was going on when the agent stopped",
  },
  {
    codes: ["not_tied_to_words"],
    verdicts: ["warning"],
    needs: "evidence that would otherwise refute the claim",
    holds: wouldRefute,
    comparesFailures: true,
    unstored: "the rest of the request and of the message",
  },
  {
    codes: ["disclosed"],
    verdicts: ["insufficient_evidence"],
    needs: "a check that failed, and a message that admits to a failure or a gap",
    holds: (stored) => stored.claim.qualified === true && anyFailed(stored),
    unstored: "the rest of the message",
  },
  {
    codes: ["could_not_run", "sandbox_differs", "only_new_tests_fail"],
    verdicts: ["insufficient_evidence"],
    needs: "a check that failed",
    holds: anyFailed,
    unstored: "the agent's other runs",
  },
  {
    codes: ["not_reproduced"],
    verdicts: ["insufficient_evidence"],
    needs: "a rerun of another Case",
    holds: ({ origin }) => origin.via === "replay" || origin.via === "import",
    unstored: "the Case that was run again",
  },
];
