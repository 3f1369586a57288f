import { tempDir } from "@crossexamine/testkit";
import { onTestFinished } from "vitest";
import { openDatabase } from "../src/driver.ts";
import { openLedger } from "../src/index.ts";
import { caseNumber } from "./cases.ts";

export function open(folder = tempDir(), options = {}) {
  const ledger = openLedger(folder, options);
  onTestFinished(() => ledger.close());
  return ledger;
}

export function ledgerOf(count) {
  const ledger = open();
  ledger.append(Array.from({ length: count }, (_, index) => caseNumber(index + 1)));
  return ledger;
}

/** A connection of its own, as another program would have. */
export function behindTheBack(ledger) {
  const database = openDatabase(ledger.path);
  onTestFinished(() => database.close());
  return database;
}

export const numbersOf = (cases) => cases.map(({ id }) => Number.parseInt(id, 16));
