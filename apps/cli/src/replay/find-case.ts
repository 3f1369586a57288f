import { statSync } from "node:fs";
import { isDeepStrictEqual } from "node:util";
import { Case, InputError, maskCase, secretValues } from "@crossexamine/core";
import { type Ledger, openLedger } from "@crossexamine/ledger";
import { type Review, rejudge } from "@crossexamine/prover";
import * as z from "zod/mini";
import { ledgerFolder, type Place } from "../place.ts";
import { readCases } from "./case-file.ts";

export interface ReviewedCase {
  stored: Case;
  /** It comes from a file. */
  foreign: boolean;
  /** It comes from a file, and no ledger here has it. */
  unknown?: boolean;
  review: Review;
}

const idStart = /^[0-9a-f]{1,12}$/i;

/** A Case that was proven between two folders, or in a remote repository, lies in the user's own ledger. */
export function firstInLedgers<T>({ repository }: Place, find: (ledger: Ledger) => T | undefined): T | undefined {
  for (const folder of new Set([ledgerFolder(repository), ledgerFolder(undefined)])) {
    const ledger = openLedger(folder);
    try {
      const found = find(ledger);
      if (found !== undefined) return found;
    } finally {
      ledger.close();
    }
  }
  return undefined;
}

function withDifferences(review: Review, differences: string[]): Review {
  if (differences.length === 0) return review;
  return { ...review, status: "differs", differences: [...differences, ...review.differences] };
}

function fromLedger(id: string, ledger: Ledger): ReviewedCase | undefined {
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

/** The judge reads only part of a Case, but where the original is at hand every word can be compared. */
function fromFile(given: Case, place: Place): ReviewedCase {
  const original = given.id.length === 12 ? firstInLedgers(place, (ledger) => ledger.get(given.id)) : undefined;
  const fields = original ? z.keyof(Case).options : [];
  const edited = fields.filter((field) => !isDeepStrictEqual(asJson(given[field]), asJson(original?.[field])));
  const differences = edited.length > 0 ? [`It differs from the ledger's copy in: ${edited.join(", ")}.`] : [];
  const review = rejudge(given, { sealed: original !== undefined && edited.length === 0 });
  if (!original)
    review.limits.push("Nothing vouches for this file, and evidence can be forged. Only a rerun shows it to be real.");
  return {
    stored: maskCase(given, secretValues(process.env)),
    foreign: true,
    unknown: !original,
    review: withDifferences(review, differences),
  };
}

/** The Cases that `name` stands for, each judged again: a ledger id, the start of one, or a JSON file. */
export function reviewCases(name: string, place: Place): ReviewedCase[] {
  const own = idStart.test(name) ? firstInLedgers(place, (ledger) => fromLedger(name, ledger)) : undefined;
  if (own) return [own];
  const found = statSync(name, { throwIfNoEntry: false });
  if (found && !found.isDirectory()) return readCases(name).map((given) => fromFile(given, place));
  throw new InputError(`${name} is neither a Case in the ledger nor a file`, "`cx ledger list` shows the ids.");
}
