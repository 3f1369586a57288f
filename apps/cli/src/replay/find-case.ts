import { statSync } from "node:fs";
import { InputError } from "@crossexamine/core";
import { type Ledger, openLedger } from "@crossexamine/ledger";
import { type ReviewedCase, reviewForeignCase, reviewLedgerCase } from "@crossexamine/prover";
import { ledgerFolder, type Place } from "../place.ts";
import { readCases } from "./case-file.ts";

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

/** The Cases that `name` stands for, each judged again: a ledger id, the start of one, or a JSON file. */
export function reviewCases(name: string, place: Place): ReviewedCase[] {
  const own = idStart.test(name) ? firstInLedgers(place, (ledger) => reviewLedgerCase(name, ledger)) : undefined;
  if (own) return [own];
  const found = statSync(name, { throwIfNoEntry: false });
  const findInLedger = (id: string) => firstInLedgers(place, (ledger) => ledger.get(id));
  if (found && !found.isDirectory()) return readCases(name).map((given) => reviewForeignCase(given, findInLedger));
  throw new InputError(`${name} is neither a Case in the ledger nor a file`, "`cx ledger list` shows the ids.");
}
