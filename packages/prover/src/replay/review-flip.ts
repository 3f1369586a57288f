import {
  type Case,
  type Evidence,
  type Failure,
  type FlipEvidence,
  type Gate,
  hasReason,
  type ReasonCode,
  type Side,
  type TrialEvidence,
} from "@crossexamine/core";
import { type FlipRuling, judgeFlip } from "@crossexamine/verifier";
import { agreeUpToMask, isMasked } from "./masking.ts";
import { labelOf, maskedAway, type Review, type ReviewOptions, reviewOf, sameRuling } from "./review.ts";

export interface Flip {
  opening: FlipEvidence;
  trials: TrialEvidence[];
}

export function flipsIn(evidence: readonly Evidence[]): Flip[] {
  const flips: Flip[] = [];
  for (const piece of evidence) {
    if (piece.type === "flip") flips.push({ opening: piece, trials: [] });
    if (piece.type === "trial") flips.at(-1)?.trials.push(piece);
  }
  return flips;
}

/** The judge takes each trial at its word, so one that belongs to another check must be caught here. */
export function strayTrials({ opening: { check, carried }, trials }: Flip): string[] {
  const { buggy, fixed = buggy, test, runner } = check;
  // One side runs with the other's test files, and so on a tree of its own.
  const grafted = (wanted: Side) => trials.find(({ side }) => side === wanted)?.tree;
  const trees =
    carried.length > 0
      ? { buggy: grafted("buggy"), fixed: fixed.tree }
      : { buggy: buggy.tree, fixed: grafted("fixed") };
  const stray = trials.find(
    (trial) => trial.tree !== trees[trial.side] || trial.check.path !== test.path || trial.runner !== runner,
  );
  return stray ? [`A run on the ${stray.side} side names another tree, test or runner than the check does.`] : [];
}

/** Refusals that come of comparing texts, which a mask can make equal or unequal. */
const aboutText: ReasonCode[] = ["unexpected_failure", "new_name", "flaky", "depends_on_text", "no_tests"];

function maskingExplains(stored: Case, judged: FlipRuling, { opening, trials }: Flip): boolean {
  const maskedNames = trials.map(({ tests }) => tests.map(({ name }) => name).filter(isMasked));
  if (maskedNames.some((names) => new Set(names).size < names.length)) return true;
  const compared = [opening.check.expected, opening.check.only, trials.map(({ tests, problems }) => [tests, problems])];
  return isMasked(compared) && [stored, judged].some((each) => hasReason(each, ...aboutText));
}

const gateLine = ({ gate, status, detail = "" }: Gate) => `${gate} ${status} ${detail}`;
const failureLine = ({ cause, name, file, message }: Failure) => `${cause} ${name} ${file} ${message}`;

function otherWording(stored: Case, judged: FlipRuling): string[] {
  const masked = isMasked([stored.reason, stored.gates, stored.failures, judged, errorsIn(stored)]);
  const agree = (one: string, other: string) => (masked ? agreeUpToMask(one, other) : one === other);
  const allAgree = (some: string[], others: string[]) =>
    some.length === others.length && some.every((line, index) => agree(line, others[index] ?? ""));
  return [
    !agree(stored.reason.message, judged.reason.message) &&
      `The evidence gives another reason: ${judged.reason.message}`,
    !allAgree((stored.gates ?? []).map(gateLine), judged.gates.map(gateLine)) && "The evidence gives other gates.",
    !allAgree((stored.failures ?? []).map(failureLine), judged.failures.map(failureLine)) &&
      "The evidence shows other failures than the Case lists.",
  ].filter((difference) => difference !== false);
}

const errorsIn = ({ evidence }: Case) =>
  evidence.flatMap((piece) => (piece.type === "trial" ? [piece.problems, piece.tests.map(({ error }) => error)] : []));

const claimsOfFlips = ["bug_exists", "behaviour_changed", "bug_fixed", "tests_added"];

/** For a Case whose verdict is that of its last flip check. */
export function reviewFlip(stored: Case, flip: Flip, { sealed }: ReviewOptions): Review {
  if (!claimsOfFlips.includes(stored.claim.kind)) {
    return reviewOf([`A flip check cannot settle a claim of the kind ${stored.claim.kind}.`]);
  }
  const judged = judgeFlip(stored.evidence);
  if (sameRuling(stored, judged)) return reviewOf(sealed ? [] : otherWording(stored, judged));
  // Stored Cases also give this reason for a run that was cancelled.
  if (stored.verdict === judged.verdict && hasReason(stored, "crashed") && hasReason(judged, "cancelled"))
    return reviewOf([]);
  const fitsItsCode = stored.verdict === (hasReason(stored, "test_flipped") ? "proven" : "insufficient_evidence");
  if (fitsItsCode && maskingExplains(stored, judged, flip)) return maskedAway;
  return reviewOf([
    `The Case says ${labelOf(stored)}, but its evidence gives ${labelOf(judged)}: ${judged.reason.message}`,
  ]);
}
