/**
 * How often a test must fail with the changes, and pass without them, before the changes are blamed.
 *
 * Say that they are innocent, and that the test fails at the rate p on both sides. The chance of 6 failures and 5
 * passes is p⁶(1−p)⁵. Its peak, at p = 6/11, is 0.00051.
 *
 * The later runs are narrowed to the test, and it may fail alone at another rate, a. That way to blame has a chance of
 * at most p(1−p) · a⁵(1−a)⁴ ≤ a⁵(1−a)⁴/4. The whole check is repeated in their place only if the first narrowed run of
 * a side disagrees, which has a chance of at most (1−a) + a². So both ways together have a chance of at most
 * a⁵(1−a)⁴/4 + 0.00051(1 − a + a²), which is below 0.00091 for every a. With 5 and 5 it would pass 1 in 1,000.
 *
 * Where the first control is narrowed too, it does not count among the passes. The first term is then at most
 * a⁵(1−a)⁶, and the sum stays below 0.00091.
 */
export const againstControl = { failures: 6, passes: 5 };

/**
 * With no passing side, no number of runs bounds the chance at every rate: a test that fails 99 times in 100 looks like
 * one that always does. But a test that fails more often than not is failing. One that passes at least half the time
 * fails 11 times running with a chance of at most 2⁻¹¹ by either way, so of less than 1 in 1,000 by both.
 */
export const withoutControl = { failures: 11, passes: 0 };

/** The agent saw the failure itself, so the claim was false when it was made. */
export const afterRecord = { failures: 2, passes: 0 };

/** A build, a linter or a generator gives the same result each time. One repeat rules out a passing lack of memory. */
export const ofSteadyCheck = { failures: 2, passes: 1 };

/** A timeout only warns, so it need not be as sure. */
export const ofTimeout = { failures: 3, passes: 2 };

export type Enough = typeof againstControl;
