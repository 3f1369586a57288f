import { type Case, InputError, maskCase, secretValues, withRemedy } from "@crossexamine/core";
import { appendToLedger } from "@crossexamine/ledger";
import type { Repository } from "@crossexamine/verifier";
import { warn } from "../io/print.ts";
import { ledgerFolder } from "../place.ts";

/** Returns the Cases as the ledger has them. If it cannot take them, this says so and returns undefined. */
export function tryToStore(cases: Case[], repository: Repository | undefined): Case[] | undefined {
  try {
    return appendToLedger(ledgerFolder(repository), cases, undefined, { skipRepeats: true });
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    return void warn(`These Cases were not stored. ${withRemedy(error)}`);
  }
}

export function withoutSecrets(cases: Case[]): Case[] {
  const secrets = secretValues(process.env);
  return cases.map((each) => maskCase(each, secrets));
}

/**
 * Stores Cases before they are reported, and returns them with secrets masked. The verdicts may have taken minutes, so
 * they are worth showing even if they cannot be stored.
 */
export const store = (cases: Case[], repository: Repository | undefined): Case[] =>
  tryToStore(cases, repository) ?? withoutSecrets(cases);
