import { anySignal } from "@crossexamine/core/internal";

const longestTimerMs = 2 ** 31 - 1;

/** Aborts with `cancel`, or once the time is up. */
export function withDeadline(cancel: AbortSignal | undefined, ms = Number.POSITIVE_INFINITY): AbortSignal {
  // Node 20 collects an `AbortSignal.timeout` that only `AbortSignal.any` refers to, and it then never fires.
  const timeUp = new AbortController();
  setTimeout(() => timeUp.abort(), Math.min(ms, longestTimerMs)).unref();
  return anySignal(timeUp.signal, cancel);
}
