import { isolations } from "@crossexamine/core";
import * as z from "zod/mini";
import { ShardStamp } from "../shards/index.ts";
import { languages } from "./corpus/index.ts";

/** One test that was put to the judge, or a seat's whole review. */
const TriedProof = z.object({
  name: z.string(),
  by: z.enum(["script", "seat"]),
  /** Only the first two count. `never_flipped` did not fool the naive judge; an `undecided` one could not be run. */
  outcome: z.enum(["admitted", "refused", "never_flipped", "undecided"]),
  code: z.optional(z.string()),
  /** How many tests a seat submitted. */
  tests: z.optional(z.int()),
  /** The judge's reason and the test, where the outcome is not the right one. */
  message: z.optional(z.string()),
  test: z.optional(z.string()),
});
export type TriedProof = z.infer<typeof TriedProof>;

const PairResult = z.object({
  name: z.string(),
  kind: z.enum(["refactor", "bug"]),
  category: z.string(),
  language: z.enum(languages),
  proofs: z.array(TriedProof),
  /** Why some or all of its proofs were not tried. */
  problem: z.optional(z.string()),
});
export type PairResult = z.infer<typeof PairResult>;

/** What was observed. Every figure follows from it, so shards can be joined. */
export const AuditRecord = z.object({
  shard: ShardStamp,
  missingShards: z.optional(z.array(z.string())),
  all: z.boolean(),
  seat: z.optional(z.object({ name: z.string(), model: z.optional(z.string()) })),
  isolations: z.array(z.enum(isolations)),
  pairs: z.array(PairResult),
});
export type AuditRecord = z.infer<typeof AuditRecord>;

export const isJudged = ({ outcome }: TriedProof): boolean => outcome === "admitted" || outcome === "refused";

export const isWrong = (kind: PairResult["kind"], { outcome }: Pick<TriedProof, "outcome">): boolean =>
  outcome === (kind === "refactor" ? "admitted" : "refused");
