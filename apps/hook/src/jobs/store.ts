import { type Case, InputError, maskCase, secretValues } from "@crossexamine/core";
import { withRemedy } from "@crossexamine/core/internal";
import { appendToLedger } from "@crossexamine/ledger";
import { isLedgerLocked } from "@crossexamine/ledger/internal";
import type { Repository } from "@crossexamine/verifier";
import { isFirstMention } from "@crossexamine/watchdog/internal";
import type { Shift } from "./serve.ts";

const ledgerWaitMs = 2_000;
const lateWaitMs = 60_000;

function onceToday(stateDir: string, notice: string): string[] {
  try {
    return isFirstMention(stateDir, `${notice} ${new Date().toISOString().slice(0, 10)}`) ? [notice] : [];
  } catch {
    // What keeps the Cases from being stored may keep this too.
    return [notice];
  }
}

/**
 * Returns the Cases with secrets masked. Evidence holds whatever state the ledger is in, so a fault there costs only
 * the record. A ledger that is merely busy gets the Cases after the agent has its answer.
 */
export function store(
  cases: Case[],
  { stateDir }: Repository,
  shift: Pick<Shift, "afterwards" | "report">,
): { cases: Case[]; notices: string[]; isLost?: true } {
  try {
    return { cases: appendToLedger(stateDir, cases, ledgerWaitMs), notices: [] };
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    const masked = cases.map((each) => maskCase(each, secretValues(process.env)));
    if (isLedgerLocked(error)) {
      shift.afterwards(() => appendToLedger(stateDir, cases, lateWaitMs));
      return { cases: masked, notices: [] };
    }
    shift.report(error);
    const notice = `These Cases were not stored. ${withRemedy(error)}`;
    return { cases: masked, notices: onceToday(stateDir, notice), isLost: true };
  }
}
