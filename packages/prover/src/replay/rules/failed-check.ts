import type { Case, ReasonCode } from "@crossexamine/core";
import { failuresOf, judgeCheck } from "@crossexamine/verifier";
import type { Rule } from "./rule.ts";
import { failedTwice, listsOnly, runAs } from "./runs.ts";

/** The judge's ruling on the stored runs and facts. A control on the subject's own tree controls nothing. */
const rulingOn = (stored: Case) =>
  runAs(stored, "control")?.tree === runAs(stored, "subject")?.tree
    ? undefined
    : judgeCheck(stored.evidence, stored.facts);

const storesFacts = ({ facts }: Case) => facts?.question !== undefined;

/** A Case without facts holds one repeat and one control. This is what those runs must show for each reason. */
function runsAllow(stored: Case, code: ReasonCode): boolean {
  const [subject, control] = [runAs(stored, "subject"), runAs(stored, "control")];
  if (!subject?.exitCode || control?.tree === subject.tree) return false;
  const repeated = failedTwice(subject, runAs(stored, "repeat"));
  const before = control?.exitCode ? failuresOf(control) : [];
  const fresh = repeated.filter(
    ({ name, message }) => !before.some((old) => old.name === name && old.message === message),
  );
  const hasControl = control?.ending === "exited";
  switch (code) {
    case "fails_beyond_claim":
      return listsOnly(stored, failuresOf(subject));
    case "not_repeated":
      return listsOnly(stored, failuresOf(subject)) && repeated.length < failuresOf(subject).length;
    case "same_failure_in_record":
      return listsOnly(stored, repeated);
    case "no_control":
      return !hasControl && listsOnly(stored, repeated);
    case "failed_before":
      return hasControl && listsOnly(stored, repeated) && listsOnly(stored, before);
    case "new_failure":
    case "changed_failure":
      return hasControl && (control.exitCode === 0) === (code === "new_failure") && listsOnly(stored, fresh);
    default:
      return code !== "still_fails" && hasControl && listsOnly(stored, fresh);
  }
}

/** The words of a refutation in a Case without facts. */
const wordsWithoutFacts: Partial<Record<ReasonCode, string>> = {
  new_failure: "The check fails, twice, and passes without the changes.",
  changed_failure: "The check fails, twice, and the changes have altered how it fails.",
  new_test_fails: "A test written in this turn fails, twice.",
  same_failure_in_record: "The check fails, twice, as it did in the agent's own run.",
};

const limitOf = (stored: Case) =>
  storesFacts(stored)
    ? "The Case's facts were taken as stored: which failures the claim covers, which the agent saw, which tests are new and what they need."
    : "The Case does not store the facts that its judge used. Its runs allow this reason, but other facts could have given another.";

/** The verifier's own judge must give this code, and rest it on the failures that the Case lists. */
export function judgedAs(code: ReasonCode, needs: string): Rule {
  return {
    needs,
    holds(stored) {
      if (!storesFacts(stored)) return runsAllow(stored, code);
      const ruling = rulingOn(stored);
      return ruling?.reason.code === code && listsOnly(stored, ruling.failures);
    },
    // The words of a warning can vary with the facts, and the examiner rewords some.
    wording(stored) {
      if (stored.verdict !== "refuted") return undefined;
      return storesFacts(stored) ? rulingOn(stored)?.reason.message : wordsWithoutFacts[code];
    },
    limit: limitOf,
    comparesFailures: true,
  };
}

export const skipsInDoubt: Rule = {
  needs: "a run that passed, and a reason to doubt its skips",
  holds: (stored) => rulingOn(stored)?.reason.code === "tests_skipped",
};
