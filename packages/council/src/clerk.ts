import { maskSecrets } from "@crossexamine/core";
import type { Nomination, NominationRequest, Nominator } from "@crossexamine/nominator";
import type { Seat } from "@crossexamine/seats";
import type { CallRecord, Stage, StageFailure } from "./hearing.ts";

export interface ClerkOptions {
  nominator: Nominator;
  /** Values to mask in everything that is copied or returned. */
  secrets?: readonly string[];
  signal?: AbortSignal;
}

/** Puts questions to seats, and keeps the record of what each cost and how it failed. */
export function createClerk({ nominator, secrets = [], signal }: ClerkOptions) {
  const calls: CallRecord[] = [];
  const failures: StageFailure[] = [];
  const notes: string[] = [];

  function record<Data>(stage: Stage, seat: Seat, result: Nomination<Data>): Nomination<Data> {
    const { usage, durationMs } = result;
    const model = (result.ok && result.model) || seat.model;
    if (usage.calls > 0) calls.push({ stage, seat: seat.name, model, ...usage, durationMs });
    return result;
  }

  return {
    calls,
    failures,
    notes,
    secrets,
    signal,
    mask: (text: string) => maskSecrets(text, secrets),
    probe: async (seat: Seat) => record("probe", seat, await nominator.probe(seat, { signal })),

    /** Undefined if the seat failed. `ifMalformed` is a plainer way to ask a model that cannot keep to the schema. */
    async ask<Data>(
      stage: Stage,
      seat: Seat,
      request: Omit<NominationRequest<Data>, "task" | "signal">,
      ifMalformed?: () => Promise<Data | undefined>,
    ) {
      const result = record(stage, seat, await nominator.nominate(seat, { ...request, task: stage, signal }));
      if (result.ok) return result.data;
      const { kind, message, remedy } = result.failure;
      if (kind === "malformed" && ifMalformed) return ifMalformed();
      failures.push({ stage, seat: seat.name, kind, message, remedy, unusableAnswer: result.unusableAnswer });
      return undefined;
    },
  };
}

export type Clerk = ReturnType<typeof createClerk>;
