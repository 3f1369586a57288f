import { createHash } from "node:crypto";
import * as z from "zod/mini";
import { openStateFolder } from "./state-folder.ts";

// The schema is built on demand, since the hook loads this package on every run.
const circuitSchema = () =>
  z.object({
    /** When the last outcome was recorded, in milliseconds since 1970. */
    at: z.number(),
    /** Absent after a success. */
    cause: z.optional(z.object({ kind: z.string(), message: z.string() })),
    failuresInARow: z.int(),
    /** Until then no call should be made. Afterwards one more failure opens the circuit again. */
    openUntil: z.number(),
  });
export type Circuit = z.infer<ReturnType<typeof circuitSchema>>;

export interface Trip {
  /** How many failures in a row open the circuit. */
  after: number;
  forMs: number;
}

/** A circuit breaker that outlives the process. Keys may hold secrets: only their hashes are stored. */
export interface Breaker {
  read(key: string): Circuit | undefined;
  succeeded(key: string): void;
  failed(key: string, cause: NonNullable<Circuit["cause"]>, trip: Trip): void;
}

export function openBreaker(folder: string): Breaker {
  const state = openStateFolder(folder);
  const nameOf = (key: string) => `${createHash("sha256").update(key).digest("hex").slice(0, 32)}.json`;

  function read(key: string): Circuit | undefined {
    const circuit = circuitSchema().safeParse(state.read(nameOf(key))).data;
    // After the clock was set back, a circuit would stay open for too long.
    return circuit && circuit.at <= Date.now() ? circuit : undefined;
  }

  function write(key: string, circuit: Circuit): void {
    try {
      state.write(nameOf(key), circuit);
    } catch {
      // In a read-only home nothing is remembered, but the call must still get its result.
    }
  }

  return {
    read,
    succeeded: (key) => write(key, { at: Date.now(), failuresInARow: 0, openUntil: 0 }),
    failed(key, cause, { after, forMs }) {
      const at = Date.now();
      const failuresInARow = (read(key)?.failuresInARow ?? 0) + 1;
      write(key, { at, cause, failuresInARow, openUntil: failuresInARow >= after ? at + forMs : 0 });
    },
  };
}
