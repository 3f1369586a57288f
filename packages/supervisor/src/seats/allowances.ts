import type { Allowance } from "@crossexamine/watchdog";

/** The most that each kind of work may spend on a seat. */
export const allowances = {
  /** A second seat makes one nomination, with room for retries and one repair. */
  secondSeat: { calls: 8, tokens: 400_000 },
  /** Both seats of a council can use all their rounds of reading, in the answer and in the review. */
  council: { calls: 80, tokens: 4_000_000 },
  instructions: { calls: 200, tokens: 2_000_000 },
  audit: { calls: 1500, tokens: 10_000_000 },
  /** The limit on calls is for a seat that reports no tokens. */
  study: { calls: 2000, tokens: 10_000_000 },
  probe: { calls: 6, tokens: 100_000 },
  /** For each question, a seat can use all its rounds of reading and one repair. */
  forQuestions: (count: number): Allowance => ({ calls: 30 * count, tokens: 1_000_000 * count }),
};
