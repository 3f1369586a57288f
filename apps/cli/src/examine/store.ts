import { type Case, InputError, maskCase, secretValues, withRemedy } from "@crossexamine/core";
import { appendToLedger } from "@crossexamine/ledger";
import type { Repository } from "@crossexamine/verifier";
import { warn } from "../io/print.ts";
import { ledgerFolder } from "../place.ts";

/** Stores Cases before they are reported, and returns them with secrets masked. */
export function store(cases: Case[], repository: Repository | undefined): Case[] {
  if (cases.length === 0) return cases;
  try {
    return appendToLedger(ledgerFolder(repository), cases);
  } catch (error) {
    // The verdicts may have taken minutes, and are still worth showing.
    if (!(error instanceof InputError)) throw error;
    warn(`These Cases were not stored. ${withRemedy(error)}`);
    return cases.map((each) => maskCase(each, secretValues(process.env)));
  }
}
