import { type Case, InputError, maskCase, secretValues, withRemedy } from "@crossexamine/core";
import { appendToLedger } from "@crossexamine/ledger";
import type { Repository } from "@crossexamine/verifier";
import { warn } from "../io/print.ts";
import { ledgerFolder } from "../place.ts";

/** So many Cases are stored under one lock, for which a hook may be waiting. */
const mostAtOnce = 2000;

/** Stores Cases, and returns them with secrets masked. `afterwards` can exchange them for others from the ledger. */
export function store(
  cases: Case[],
  repository: Repository | undefined,
  afterwards = (stored: Case[]) => stored,
): Case[] {
  try {
    const stored: Case[] = [];
    for (let first = 0; first < cases.length; first += mostAtOnce) {
      const some = cases.slice(first, first + mostAtOnce);
      stored.push(...appendToLedger(ledgerFolder(repository), some, undefined, { skipRepeats: true }));
    }
    return afterwards(stored);
  } catch (error) {
    // The verdicts may have taken minutes, and are still worth showing.
    if (!(error instanceof InputError)) throw error;
    warn(`These Cases were not stored. ${withRemedy(error)}`);
    return cases.map((each) => maskCase(each, secretValues(process.env)));
  }
}
