import type { Ask } from "@crossexamine/instructions";
import type { SeatError } from "@crossexamine/seats";
import { chooseSeat, seatFailed } from "@crossexamine/seats";
import { allowances, knownSeats, nominatorFor } from "@crossexamine/supervisor/seats";
import type { Control } from "../control.ts";
import type { SeatOptions } from "../seat-options.ts";

export interface SeatInUse {
  ask: Ask;
  /** What was found without the seat is worth reporting, so its failure is raised afterwards. */
  failure(): SeatError | undefined;
}

export function useSeat(options: SeatOptions, { signal, onProgress = () => {} }: Control): SeatInUse {
  const seat = chooseSeat(knownSeats(), options);
  const nominator = nominatorFor(allowances.instructions, onProgress);
  let failure: SeatError | undefined;
  return {
    async ask(request) {
      if (failure) return undefined;
      const nomination = await nominator.nominate(seat, { ...request, signal });
      if (nomination.ok) return nomination.data;
      failure = seatFailed(seat.name, nomination.failure);
      return undefined;
    },
    failure: () => failure,
  };
}
