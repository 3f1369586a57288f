import type { Ask } from "@crossexamine/instructions";
import type { SeatError } from "@crossexamine/seats";
import { seatFailed } from "@crossexamine/seats/internal";
import type { Control } from "../scene.ts";
import { chooseSeat, nominatorFor, type SeatOptions } from "../seats.ts";

export interface SeatInUse {
  ask: Ask;
  /** What was found without the seat is worth reporting, so its failure is raised afterwards. */
  failure(): SeatError | undefined;
}

const allowance = { calls: 200, tokens: 2_000_000 };

export function useSeat(options: SeatOptions, { signal, onProgress = () => {} }: Control): SeatInUse {
  const seat = chooseSeat(options);
  const nominator = nominatorFor(allowance, onProgress);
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
