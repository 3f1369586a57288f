import type { Case } from "@crossexamine/core";
import { judgeCheck } from "@crossexamine/verifier";
import { evidenceOf, type Rule } from "./rule.ts";

const rulingOn = ({ evidence, facts }: Case) => judgeCheck(evidence, facts);
const hasRuns = (stored: Case) => evidenceOf(stored, "run").length > 0;

export const onlyOldFailures: Rule = {
  needs: "a failed check, and a control run with the same failures",
  holds: (stored) => hasRuns(stored) && rulingOn(stored).reason.code === "failed_before",
  comparesFailures: true,
};

export const unsettledFailure: Rule = {
  needs: "a check that did not pass",
  holds: (stored) => hasRuns(stored) && rulingOn(stored).verdict !== "proven",
  comparesFailures: true,
};

export const changeUndone: Rule = {
  needs: "an earlier Case that it follows",
  holds: ({ work }) => work?.follows !== undefined,
  unstored: "that no change reaches the check",
};

export const newHang: Rule = {
  needs: "a run that ran out of time, and a control run that did not",
  holds: (stored) => hasRuns(stored) && rulingOn(stored).reason.code === "new_hang",
};

export const stillRunning: Rule = {
  needs: "that no run settled the matter",
  holds: (stored) => !["proven", "refuted"].includes(rulingOn(stored).verdict),
};
