import type { Claim, Reading } from "@crossexamine/core";
import { readOutput } from "@crossexamine/verifier";
import { type Finding, refuted, warning } from "../finding.ts";
import type { Inquiry } from "../inquiry.ts";
import { compareCount } from "./count.ts";

const mentionsTests = /pass|fail|\bok\b/i;

/** `finding` proves that the tests pass, by a run whose whole output reads as `settled`. */
export async function withCountChecked(
  claim: Claim,
  finding: Finding,
  settled: Reading,
  inquiry: Inquiry,
): Promise<Finding> {
  const compare = (actions: Inquiry["actions"]) => {
    const outputs = [...new Set(actions.flatMap(({ shell }) => shell?.event.output ?? []))];
    return compareCount(claim, settled, {
      outputs,
      readings: outputs.filter((output) => mentionsTests.test(output)).map(readOutput),
    });
  };
  if (compare(inquiry.actions).fits) return finding;
  const compared = compare([...(await inquiry.earlierActions()), ...inquiry.actions]);
  if (compared.fits) return finding;

  const message = `The tests pass, but ${compared.passed} of them ran, not ${claim.count}.`;
  if (compared.inflated && claim.scope?.breadth !== "named")
    return refuted("count_invented", message, finding.evidence);
  const countsAPart = claim.scope?.breadth !== "all" && (claim.count ?? 0) < compared.passed;
  return countsAPart ? finding : warning("count_differs", message, finding.evidence);
}
