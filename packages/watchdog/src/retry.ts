import { setTimeout as sleep } from "node:timers/promises";

export interface RetryPolicy<Result> {
  /** How many attempts may follow the first. */
  retries: number;
  /** Undefined if the result stands. Otherwise it is worth another try, after `afterMs` if the other side said when. */
  retryable(result: Result): { afterMs?: number } | undefined;
  /** This is a time by `performance.now()`. A wait that would outlast it is not begun. */
  deadlineAt: number;
  signal?: AbortSignal;
  onRetry?(result: Result, waitMs: number): void;
}

const firstWaitMs = 500;
/** Told to wait longer than this, a caller is better served by the failure. */
const longestWaitMs = 60_000;

/** The jitter keeps callers that failed together from returning together. */
const backoffMs = (retry: number) => firstWaitMs * 2 ** retry * (0.75 + Math.random() / 2);

/** Repeats an attempt while its result is worth another try, and returns the last result. */
export async function withRetries<Result>(
  attempt: () => Promise<Result>,
  policy: RetryPolicy<Result>,
): Promise<Result> {
  const { retries, deadlineAt, signal } = policy;
  for (let retry = 0; ; retry++) {
    const result = await attempt();
    const advice = retry < retries ? policy.retryable(result) : undefined;
    if (!advice) return result;
    const waitMs = advice.afterMs ?? backoffMs(retry);
    if (waitMs > longestWaitMs || performance.now() + waitMs >= deadlineAt) return result;
    policy.onRetry?.(result, waitMs);
    await sleep(waitMs, undefined, { signal }).catch(() => {});
    if (signal?.aborted) return result;
  }
}

/** The wait that a `Retry-After` header asks for, in seconds or as a date. */
export function retryAfterMs(header: string | null | undefined, now = Date.now()): number | undefined {
  if (!header?.trim()) return undefined;
  const waitMs = Number.isNaN(Number(header)) ? Date.parse(header) - now : Number(header) * 1000;
  return Number.isFinite(waitMs) ? Math.max(0, waitMs) : undefined;
}
