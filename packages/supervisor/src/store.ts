import type { Case } from "@crossexamine/core";
import { appendToLedger, isLedgerLocked } from "@crossexamine/ledger";
import type { Repository } from "@crossexamine/verifier";
import type { Supervision } from "./supervision.ts";

const ledgerWaitMs = 4_000;
export const lateWaitMs = 60_000;

/**
 * Returns the Cases with secrets masked. It throws if they cannot be stored, so that no unrecorded Case is acted on.
 * A ledger that is merely busy still gets them, after the agent has its answer.
 */
export function store(cases: Case[], { stateDir }: Repository, { afterAnswer }: Supervision): Case[] {
  try {
    return appendToLedger(stateDir, cases, ledgerWaitMs);
  } catch (error) {
    if (isLedgerLocked(error)) afterAnswer(() => appendToLedger(stateDir, cases, lateWaitMs));
    throw error;
  }
}
