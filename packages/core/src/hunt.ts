import * as z from "zod/mini";
import { Evidence } from "./evidence.ts";
import { Gate } from "./trial.ts";

/** A seat's guess at a cause. It is an opinion, and no verdict rests on it. */
export const Hypothesis = z.object({ summary: z.string(), file: z.optional(z.string()), line: z.optional(z.int()) });
export type Hypothesis = z.infer<typeof Hypothesis>;

/** One test that a seat wrote, and what became of it. */
export const Attempt = z.object({
  /** Counted from 1. */
  number: z.int(),
  /** Its place among the hunt's hypotheses, counted from 1. */
  hypothesis: z.optional(z.int()),
  test: z.object({ path: z.string(), content: z.string() }),
  /** The same test before its assertion was turned, which must pass on the wrong behaviour. */
  witness: z.optional(z.string()),
  expected: z.optional(z.string()),
  outcome: z.enum(["admitted", "reproduced", "refused"]),
  reason: z.object({ code: z.string(), message: z.string() }),
  gates: z.optional(z.array(Gate)),
  /** Its runs. Those that the verdict rests on stand in the Case's own evidence instead. */
  evidence: z.array(Evidence),
});
export type Attempt = z.infer<typeof Attempt>;

/** A seat's search for a test. */
export const Hunt = z.object({
  seat: z.object({ name: z.string(), model: z.optional(z.string()), family: z.optional(z.string()) }),
  /** The likeliest first. */
  hypotheses: z.array(Hypothesis),
  attempts: z.array(Attempt),
  usage: z.object({ calls: z.int(), inputTokens: z.int(), outputTokens: z.int() }),
  /** The first commit on which the test fails, where a bisection found it. */
  culprit: z.optional(z.object({ commit: z.string(), subject: z.string() })),
});
export type Hunt = z.infer<typeof Hunt>;

/** How a proven change of behaviour is presented. None of it bears on the verdict. */
export const Finding = z.object({
  /** The seat's reading of the change's description. Only `unintended` is called a regression. */
  label: z.enum(["intended", "unintended", "unclear"]),
  /** The seat gave no label, so `unclear` is not its opinion. */
  unlabelled: z.optional(z.boolean()),
  /** A command line that runs the proof again. */
  rerun: z.string(),
});
export type Finding = z.infer<typeof Finding>;

export type HuntEvent =
  | { type: "hypotheses_ranked"; hypotheses: Hypothesis[] }
  | ({ type: "attempt_started" } & Pick<Attempt, "number" | "hypothesis" | "test">)
  | { type: "attempt_finished"; attempt: Attempt }
  | { type: "part_started"; part: number; parts: number; files: string[] }
  | { type: "commit_tried"; commit: string; result: "passes" | "fails" | "unclear" };
