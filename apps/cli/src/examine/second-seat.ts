import type { Case } from "@crossexamine/core";
import { askSecondSeat, type Subject, type Workspace } from "@crossexamine/examiner";
import { plural } from "@crossexamine/report/internal";
import { chooseSeat, type Seat, SeatError } from "@crossexamine/seats";
import { allowances, knownSeats, nominatorFor } from "@crossexamine/supervisor/seats";
import { SnapshotError } from "@crossexamine/verifier";
import type { Control } from "../control.ts";
import type { ExamineOptions } from "./options.ts";

export interface Opinion {
  cases: Case[];
  notes: string[];
  failure?: SeatError;
}

function summaryOf(seat: Seat, cases: Case[]): string {
  const dropped = cases.filter(({ suggestion }) => suggestion?.dropped).length;
  const made = `The second seat, ${seat.name}, nominated ${plural(cases.length, "Check")}.`;
  return dropped > 0 ? `${made} Dropped: ${dropped}; --verbose says why.` : made;
}

/** Chooses at once, so that a mistyped name is reported before any check runs. A seat's failure waits for the report. */
export function prepareSecondSeat(subject: Subject, { seat: name, model }: ExamineOptions) {
  const failed = (error: unknown): Opinion => {
    if (error instanceof SeatError) return { cases: [], notes: [], failure: error };
    if (error instanceof SnapshotError)
      return { cases: [], notes: [`The second seat was not asked. ${error.message}`] };
    throw error;
  };
  try {
    const seat = chooseSeat(knownSeats(), {
      seat: name === true ? undefined : name,
      model,
      independentOf: subject.origin,
    });
    return async (workspace: Workspace, { signal, onProgress = () => {} }: Control): Promise<Opinion> => {
      const options = {
        workspace,
        seat,
        nominator: nominatorFor(allowances.secondSeat, onProgress),
        signal,
        onProgress,
      };
      return askSecondSeat(subject, options).then(
        ({ cases, failure }) => ({ cases, failure, notes: failure ? [] : [summaryOf(seat, cases)] }),
        failed,
      );
    };
  } catch (error) {
    const opinion = failed(error);
    return async () => opinion;
  }
}
