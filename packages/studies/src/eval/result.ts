import { isolations } from "@crossexamine/core";
import * as z from "zod/mini";
import { ShardStamp } from "../shards/index.ts";

const evalModes = ["detective", "prosecutor"] as const;
export type EvalMode = (typeof evalModes)[number];

const EntryResult = z.object({
  id: z.string(),
  repo: z.string(),
  /** Only the first two count. */
  outcome: z.enum(["proven", "missed", "not_set_up", "cannot_flip", "seat_failed", "stopped"]),
  reason: z.optional(z.string()),
  /** `flips`, or the code with which the fix's own test was refused. Absent if there is none. */
  ownTest: z.optional(z.string()),
  reportIsFixMessage: z.optional(z.boolean()),
  /** As the seat's replies name it. */
  model: z.optional(z.string()),
  isolation: z.optional(z.enum(isolations)),
  caseIds: z.array(z.string()),
  /** What became of each test that the seat wrote: `admitted`, or a refusal's code. */
  attempts: z.array(z.string()),
  usage: z.object({ calls: z.int(), inputTokens: z.int(), outputTokens: z.int() }),
  /** The whole entry, and the hunt alone. */
  seconds: z.number(),
  huntSeconds: z.number(),
});
export type EntryResult = z.infer<typeof EntryResult>;

/** What was observed. Every figure follows from it, so shards can be joined. */
export const EvalRecord = z.object({
  shard: ShardStamp,
  missingShards: z.optional(z.array(z.string())),
  mode: z.enum(evalModes),
  seat: z.object({ name: z.string(), model: z.optional(z.string()), ownEndpoint: z.boolean() }),
  scripted: z.boolean(),
  entries: z.array(EntryResult),
});
export type EvalRecord = z.infer<typeof EvalRecord>;

export const isCounted = ({ outcome }: EntryResult): boolean => outcome === "proven" || outcome === "missed";

export const tokensOf = ({ usage }: Pick<EntryResult, "usage">): number => usage.inputTokens + usage.outputTokens;
