import type { Case, Origin } from "@crossexamine/core";
import { askSecondSeat, type Subject, type Workspace } from "@crossexamine/examiner";
import { plural } from "@crossexamine/report/internal";
import { familyOf, type Seat, SeatError } from "@crossexamine/seats";
import { SnapshotError } from "@crossexamine/verifier";
import type { Control } from "../scene.ts";
import { chooseSeat, nominatorFor, type SeatOptions } from "../seats.ts";
import type { ExamineOptions } from "./options.ts";

/** One nomination, with room for retries and one repair. */
export const allowance = { calls: 8, tokens: 400_000 };

/** The seat that is named, or else one of another family than the agent's model, or failing that the agent's vendor. */
export const seatAgainst = ({ model, agent }: Origin, wish: SeatOptions): Seat =>
  chooseSeat(wish, model !== undefined && familyOf(model) ? model : agent);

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
    const seat = seatAgainst(subject.origin, { seat: name === true ? undefined : name, model });
    return async (workspace: Workspace, { signal, onProgress = () => {} }: Control): Promise<Opinion> => {
      const options = { workspace, seat, nominator: nominatorFor(allowance, onProgress), signal, onProgress };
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
