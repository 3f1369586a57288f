import type { Hunt } from "@crossexamine/core";
import type { NominationRequest, Nominator, SeatFailure } from "@crossexamine/nominator";
import type { Seat } from "@crossexamine/seats";

export interface HunterOptions {
  seat: Seat;
  nominator: Nominator;
  /** Values to mask in what the seat reads. */
  secrets?: readonly string[];
  signal?: AbortSignal;
}

export type HuntFailure = SeatFailure & { remedy: string };

/** A seat at work on one hunt. */
export interface Hunter {
  ask<Data>(request: NominationRequest<Data>): Promise<{ data: Data; failure?: never } | { failure: HuntFailure }>;
  /** Who has answered, and at what cost so far. */
  record(): Pick<Hunt, "seat" | "usage">;
}

export function createHunter({ seat, nominator, signal }: HunterOptions): Hunter {
  const usage = { calls: 0, inputTokens: 0, outputTokens: 0 };
  let { model } = seat;
  return {
    async ask(request) {
      const nomination = await nominator.nominate(seat, { effort: "high", ...request, signal });
      usage.calls += nomination.usage.calls;
      usage.inputTokens += nomination.usage.inputTokens;
      usage.outputTokens += nomination.usage.outputTokens;
      if (!nomination.ok) return { failure: nomination.failure };
      model = nomination.model ?? model;
      return { data: nomination.data };
    },
    record: () => ({ seat: { name: seat.name, model, family: seat.family }, usage: { ...usage } }),
  };
}
