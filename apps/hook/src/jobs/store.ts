import type { Case } from "@crossexamine/core";
import { openLedger } from "@crossexamine/ledger";
import type { Repository } from "@crossexamine/verifier";

const ledgerWaitMs = 2_000;

/** Returns the Cases with secrets masked. It throws if they cannot be stored, so that none is acted on off the record. */
export function store(cases: Case[], repository: Repository): Case[] {
  const ledger = openLedger(repository.stateDir, { busyTimeoutMs: ledgerWaitMs });
  try {
    return ledger.append(cases);
  } finally {
    ledger.close();
  }
}
