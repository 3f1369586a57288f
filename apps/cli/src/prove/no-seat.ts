import { howToAddSeat, SeatError } from "@crossexamine/seats";
import { knownSeats } from "@crossexamine/supervisor/seats";

/** Unlike the other commands that ask a seat, `prove` also works without one. `testOption` is how a test is given. */
export function requireSomeSeat(testOption: string): void {
  if (knownSeats().length > 0) return;
  throw new SeatError(
    "Writing a test for a report needs a model, and there is no seat",
    `Write the test yourself and give it as ${testOption}, which needs none. To add a seat, ${howToAddSeat}.`,
  );
}
