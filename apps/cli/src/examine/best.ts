import { type Case, InputError, withRemedy } from "@crossexamine/core";
import { type Ledger, openLedger } from "@crossexamine/ledger";
import { warn } from "../io/print.ts";
import { ledgerFolder, type Place } from "../place.ts";

export const timeOf = ({ origin, createdAt }: Case): string => origin.claimedAt ?? createdAt;

/**
 * Reads Cases from the place's ledger, in the order in which their claims were made. If the ledger cannot be read, it
 * says so and returns undefined.
 */
export function fromLedger({ repository }: Place, read: (ledger: Ledger) => Case[]): Case[] | undefined {
  let ledger: Ledger | undefined;
  try {
    ledger = openLedger(ledgerFolder(repository));
    return read(ledger).sort((one, other) => Date.parse(timeOf(one)) - Date.parse(timeOf(other)));
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    return void warn(`The Cases in the ledger are left out. ${withRemedy(error)}`);
  } finally {
    ledger?.close();
  }
}

export const idsOf = (cases: readonly Case[]): string[] => cases.map(({ id }) => id);

export const pastNotes = [
  "Past turns are judged on their record, unless the ledger has better evidence from the time.",
];
