import { join } from "node:path";
import type { Environment, Seat } from "@crossexamine/seats";
import { openBreaker, type Trip } from "@crossexamine/watchdog";
import { type FailureKind, failureKinds, type SeatFailure } from "./failure.ts";

/** What the last call showed of a seat. */
export interface Health {
  checkedAt: Date;
  /** Absent if the seat works. */
  failure?: SeatFailure;
  /** The seat is left alone until then. */
  pausedUntil?: Date;
}

const minutes = 60_000;
const rememberedMs = 15 * minutes;
const longestPauseMs = 24 * 60 * minutes;

/** These failures would recur with any prompt, so they are remembered and some of them pause the seat. */
const trips: Partial<Record<FailureKind, Trip>> = {
  quota: { after: 1, forMs: 30 * minutes },
  auth: { after: 1, forMs: 5 * minutes },
  rate_limit: { after: 3, forMs: minutes },
  timeout: { after: 2, forMs: 5 * minutes },
  unavailable: { after: 3, forMs: 2 * minutes },
  missing: { after: Number.POSITIVE_INFINITY, forMs: 0 },
  outdated: { after: Number.POSITIVE_INFINITY, forMs: 0 },
  rejected: { after: Number.POSITIVE_INFINITY, forMs: 0 },
  no_tools: { after: Number.POSITIVE_INFINITY, forMs: 0 },
};

export const keyOf = (seat: Seat, env: Environment): string | undefined =>
  (seat.apiKeyEnv && env[seat.apiKeyEnv]?.trim()) || undefined;

export function healthRecords(stateDir: string, env: Environment) {
  const breaker = openBreaker(join(stateDir, "seats"));
  // A new key, model or address is a new seat, with a clean record.
  const identityOf = (seat: Seat) =>
    JSON.stringify([seat.transport, seat.model, seat.baseUrl, seat.localProvider, keyOf(seat, env)]);

  return {
    read(seat: Seat): Health | undefined {
      const circuit = breaker.read(identityOf(seat));
      if (!circuit) return undefined;
      const { at, cause, openUntil } = circuit;
      const paused = openUntil > Date.now();
      if (!paused && Date.now() - at > rememberedMs) return undefined;
      const kind = failureKinds.find((known) => known === cause?.kind) ?? "unavailable";
      return {
        checkedAt: new Date(at),
        ...(cause && { failure: { kind, message: cause.message } }),
        ...(paused && { pausedUntil: new Date(openUntil) }),
      };
    },

    succeeded: (seat: Seat) => breaker.succeeded(identityOf(seat)),

    failed(seat: Seat, { kind, message, retryAfterMs }: SeatFailure): void {
      const trip = retryAfterMs ? { after: 1, forMs: Math.min(retryAfterMs, longestPauseMs) } : trips[kind];
      if (trip) breaker.failed(identityOf(seat), { kind, message }, trip);
    },
  };
}
