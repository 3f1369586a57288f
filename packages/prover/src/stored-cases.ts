import { isDeepStrictEqual } from "node:util";
import { Case, InputError, maskCase, ruling, secretValues } from "@crossexamine/core";
import type { Ledger } from "@crossexamine/ledger";
import * as z from "zod/mini";
import { rejudge } from "./replay/rejudge.ts";
import type { Review } from "./replay/review.ts";

/** A stored Case that has been judged again. */
export interface ReviewedCase {
  stored: Case;
  /** The Case comes from a file, so its code is trusted no more than a stranger's. */
  foreign: boolean;
  /** The Case comes from a file, and no ledger here has it. */
  unknown?: boolean;
  review: Review;
}

function withDifferences(review: Review, differences: string[]): Review {
  if (differences.length === 0) return review;
  return { ...review, status: "differs", differences: [...differences, ...review.differences] };
}

/** Judges a ledger's Case again, and checks its place in the hash chain. `id` may be the start of an id. */
export function reviewLedgerCase(id: string, ledger: Ledger): ReviewedCase | undefined {
  const stored = ledger.get(id);
  if (!stored) return undefined;
  const problems = ledger.verifyCase(stored.id);
  const own = problems.filter(({ caseId }) => caseId === stored.id).map(({ message }) => message);
  if (!Case.safeParse(stored).success) {
    if (own.length === 0) {
      throw new InputError(`Case ${stored.id} holds evidence that this release cannot read`, "Upgrade Crossexamine.");
    }
    return {
      stored: { ...stored, evidence: [] },
      foreign: false,
      review: { status: "differs", differences: own, limits: [] },
    };
  }
  const review = withDifferences(rejudge(stored, { sealed: problems.length === 0 }), own);
  // A row that was rewritten together with its hash shows only in the row after it.
  if (own.length === 0 && problems[0]) {
    review.limits.push(`The ledger's hash chain is broken, so it cannot vouch for this Case: ${problems[0].message}`);
    if (review.status === "supported") review.status = "undecided";
  }
  return { stored, foreign: false, review };
}

const asJson = (data: unknown): unknown => JSON.parse(JSON.stringify(data ?? null));

/**
 * Judges a Case from a file again. The judge reads only part of a Case, but if `findInLedger` has the original, every
 * word is compared with it.
 */
export function reviewForeignCase(given: Case, findInLedger: (id: string) => Case | undefined): ReviewedCase {
  const original = given.id.length === 12 ? findInLedger(given.id) : undefined;
  const fields = original ? z.keyof(Case).options : [];
  const stored = maskCase(given, secretValues(process.env));
  // The ledger masks what it has come to recognise since the file was written.
  const edited = fields.filter((field) =>
    [given, stored].every((each) => !isDeepStrictEqual(asJson(each[field]), asJson(original?.[field]))),
  );
  const differences = edited.length > 0 ? [`It differs from the ledger's copy in: ${edited.join(", ")}.`] : [];
  const review = rejudge(given, { sealed: original !== undefined && edited.length === 0 });
  if (!original)
    review.limits.push("Nothing vouches for this file, and evidence can be forged. Only a rerun shows it to be real.");
  return {
    stored,
    foreign: true,
    unknown: !original,
    review: withDifferences(review, differences),
  };
}

/** The Case as it may be shown or passed on: a verdict that does not hold up is withdrawn. */
export function asReported({ stored, review }: Pick<ReviewedCase, "stored" | "review">): Case {
  if (review.status !== "differs") return stored;
  const withdrawn = ruling(
    "insufficient_evidence",
    "not_supported",
    `Its stored verdict, ${stored.verdict}, does not hold up.`,
  );
  return { ...stored, ...withdrawn, gates: undefined };
}
