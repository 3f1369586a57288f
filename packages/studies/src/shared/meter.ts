import { availableParallelism } from "node:os";
import type { OnProgress, Study } from "@crossexamine/core";
import { withDeadline } from "./deadline.ts";

export interface StudyBudget {
  /** Runs of a test file. */
  runs: number;
  seconds: number;
}

/** Counts what a study spends, reports its steps, and stops it. */
export interface Meter {
  /** Aborts when the study is cancelled or its time is up. */
  signal: AbortSignal;
  /** Counts a run that is about to start, or stops the work. */
  spendRun(): void;
  /** Stops the work unless this much is left. */
  require(needed?: Partial<StudyBudget>): void;
  /** Stops the work, because a seat failed in this way, or else for the budget. */
  stop(seatFailure?: string): never;
  seatFailure(): string | undefined;
  /** Does the work as far as it is allowed. Undefined if it was stopped. */
  until<T>(work: () => Promise<T>): Promise<T | undefined>;
  /** Works through the items on all cores, as far as it is allowed. */
  each<T>(items: readonly T[], work: (item: T) => Promise<void>): Promise<void>;
  step(step: string, done: number, total?: number): void;
  spent(): StudyBudget;
  stoppedBy(): Study["stoppedBy"];
}

class Stopped extends Error {}

/** Runners start workers of their own, and more at once gains little. */
const mostAtOnce = 8;

export function createMeter(
  study: string,
  budget: StudyBudget,
  { signal: cancel, onProgress }: { signal?: AbortSignal; onProgress?: OnProgress },
): Meter {
  const start = Date.now();
  const signal = withDeadline(cancel, budget.seconds * 1000);
  const elapsed = () => (Date.now() - start) / 1000;
  let runs = 0;
  let stopped = false;
  let seatFailure: string | undefined;

  const meter: Meter = {
    signal,
    spendRun() {
      meter.require({ runs: 1 });
      runs++;
    },
    require(needed = {}) {
      const fits = runs + (needed.runs ?? 0) <= budget.runs && elapsed() + (needed.seconds ?? 0) <= budget.seconds;
      if (signal.aborted || !fits) throw new Stopped();
    },
    stop(failure) {
      seatFailure = failure;
      throw new Stopped();
    },
    seatFailure: () => seatFailure,
    async until(work) {
      try {
        return await work();
      } catch (error) {
        // An interrupt also ends git, whose failure then means nothing.
        if (!(error instanceof Stopped) && !signal.aborted) throw error;
        stopped = true;
        return undefined;
      }
    },
    async each(items, work) {
      const queue = items.values();
      const worker = async () => {
        for (const item of queue) await work(item);
      };
      const workers = Math.min(availableParallelism(), mostAtOnce);
      await Promise.all(Array.from({ length: workers }, () => meter.until(worker)));
    },
    step: (step, done, total) => onProgress?.({ type: "study_step", study, step, done, total }),
    spent: () => ({ runs, seconds: Math.round(elapsed()) }),
    stoppedBy() {
      if (!stopped) return undefined;
      if (cancel?.aborted) return "cancelled";
      return seatFailure === undefined ? "budget" : "seat";
    },
  };
  return meter;
}
