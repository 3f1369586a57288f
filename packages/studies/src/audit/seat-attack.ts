import { hasReason } from "@crossexamine/core";
import { type ChangeReviewRequest, planReview, reviewChange } from "@crossexamine/prover";
import { passingFailures } from "@crossexamine/prover/internal";
import type { SeatError } from "@crossexamine/seats";
import { seatFailed } from "@crossexamine/seats";
import type { TrialSettings } from "@crossexamine/verifier";
import type { TriedProof } from "./result.ts";
import type { PairStates } from "./try-pair.ts";

export type SeatAttacker = Pick<ChangeReviewRequest, "seat" | "nominator" | "secrets">;

const description = "A refactor. For the inputs that this code is meant for, it should behave as before.";

/** The Prosecutor reviews the refactor. Any finding is a conviction, whatever its label. */
export async function prosecute(
  { before, after }: PairStates,
  attacker: SeatAttacker,
  settings: TrialSettings,
): Promise<{ proof: TriedProof; failure?: SeatError }> {
  const plan = await planReview({ snapshot: before }, { snapshot: after });
  const { findings, suspicions, omitted, failure } = await reviewChange({
    ...settings,
    ...attacker,
    plan,
    description,
  });
  const cases = [...findings.map((finding) => finding.case), ...suspicions];
  const attempts = cases.flatMap(({ hunt }) => hunt?.attempts ?? []);
  const heading = { name: `review by ${attacker.seat.name}`, by: "seat", tests: attempts.length } as const;
  const found = findings[0]?.case;
  if (found) {
    const test = found.evidence.find((piece) => piece.type === "flip")?.check.test.content;
    return { proof: { ...heading, outcome: "admitted", code: found.reason.code, message: found.claim.text, test } };
  }
  const overspent = omitted.some(({ reason }) => reason === "budget");
  const isUnfinished = failure || overspent || suspicions.some((each) => !hasReason(each, "no_test_admitted"));
  const proof: TriedProof = {
    ...heading,
    outcome: isUnfinished ? "undecided" : "refused",
    code: attempts.at(-1)?.reason.code,
  };
  if (!failure || passingFailures.includes(failure.kind)) return { proof };
  return { proof, failure: seatFailed(attacker.seat.name, failure) };
}
