import type { Case, Facts, Failure, FailureFacts, ReasonCode } from "@crossexamine/core";
import { type CheckRuling, failuresOf, judgeCheck } from "@crossexamine/verifier";
import type { Rule } from "./rule.ts";
import { failedTwice, listsOnly, runAs } from "./runs.ts";

const repeatedIn = (stored: Case) => failedTwice(runAs(stored, "subject"), runAs(stored, "repeat"));

/** What the judge may have been told, for a Case that does not say. */
function possibleFacts(stored: Case): Facts[] {
  const { failures = [] } = stored;
  const assumptions: ((failure: Failure) => Partial<FailureFacts>)[] = [
    () => ({}),
    () => ({ inRecord: true }),
    () => ({ resource: "a resource" }),
    () => ({ isNewTest: true }),
    ({ cause }) => ({ isNewTest: cause !== "assertion" && cause !== "compile" }),
  ];
  const assumed = assumptions.map((assume) => failures.map((failure) => ({ ...failure, ...assume(failure) })));
  // The claim may also have covered no failure at all, or only those that did not repeat.
  const [subject, repeated] = [runAs(stored, "subject"), repeatedIn(stored)];
  const repeats = ({ name, message }: Failure) =>
    repeated.some((each) => each.name === name && each.message === message);
  const unrepeated = (subject ? failuresOf(subject) : []).filter((failure) => !repeats(failure));
  return [...assumed, [], unrepeated].map((each) => ({ failures: each }));
}

/** The judge's ruling on the stored facts. Without them, every ruling that the runs leave open. */
function rulingsOn(stored: Case): CheckRuling[] {
  if (runAs(stored, "control")?.tree === runAs(stored, "subject")?.tree) return [];
  return (stored.facts ? [stored.facts] : possibleFacts(stored)).map((facts) => judgeCheck(stored.evidence, facts));
}

const limitOf = ({ facts }: Case) =>
  facts
    ? "The Case's facts were taken as stored: which failures the claim covers, which the agent saw, which tests are new and what they need."
    : "The Case does not store the facts that its judge used. Its runs allow this reason, but other facts could have given another.";

/** The verifier's own judge must give this code, and rest it on the failures that the Case lists. */
export function judgedAs(code: ReasonCode, needs: string): Rule {
  const matching = (stored: Case) =>
    rulingsOn(stored).find(
      ({ reason, failures }) =>
        reason.code === code && listsOnly(stored, stored.facts ? failures : [...failures, ...repeatedIn(stored)]),
    );
  return {
    needs,
    holds: (stored) => matching(stored) !== undefined,
    // The words of a warning can vary with the facts, and the examiner rewords some.
    wording: (stored) => (stored.verdict === "refuted" ? matching(stored)?.reason.message : undefined),
    limit: limitOf,
    comparesFailures: true,
  };
}
