import type { Case } from "@crossexamine/core";
import { appendToLedger } from "@crossexamine/ledger";
import type { Repository } from "@crossexamine/verifier";

const ledgerWaitMs = 2_000;

/** Returns the Cases with secrets masked. It throws if they cannot be stored, so that none is acted on off the record. */
export const store = (cases: Case[], { stateDir }: Repository): Case[] => appendToLedger(stateDir, cases, ledgerWaitMs);
