import * as z from "zod/mini";
import { Claim } from "./claim.ts";
import { Evidence } from "./evidence.ts";
import { Facts } from "./facts.ts";
import { Finding, Hunt } from "./hunt.ts";
import { Failure } from "./reading.ts";
import { Setup } from "./setup.ts";
import { Suggestion } from "./suggestion.ts";
import { Gate } from "./trial.ts";
import { Work } from "./work.ts";

export const verdicts = [
  "proven",
  "refuted",
  "insufficient_evidence",
  "warning",
  "blocked",
  "advisory",
  "overridden",
] as const;
export type Verdict = (typeof verdicts)[number];

/** Who made the claim, and through what it was examined. */
const Origin = z.object({
  /** `examine`, `hook`, `commit`, … */
  via: z.string(),
  agent: z.optional(z.string()),
  model: z.optional(z.string()),
  session: z.optional(z.string()),
  transcript: z.optional(z.string()),
  /** Counted from 1; absent when the transcript was read from its end. */
  turn: z.optional(z.int()),
  /** The same for every reading of one turn, also in a fork of its session. */
  turnKey: z.optional(z.string()),
  /** Tells the stops of a turn apart. It grows with each bounce, and with any other message that the agent gets. */
  stop: z.optional(z.int()),
  /** When the claim was made. */
  claimedAt: z.optional(z.string()),
});
export type Origin = z.infer<typeof Origin>;

export const Case = z.object({
  id: z.string(),
  /** ISO 8601, UTC. */
  createdAt: z.string(),
  claim: Claim,
  verdict: z.enum(verdicts),
  /** `code` is stable and meant for programs; `message` is one sentence for people. */
  reason: z.object({ code: z.string(), message: z.string() }),
  evidence: z.array(Evidence),
  /** The failures in the evidence that the verdict rests on. */
  failures: z.optional(z.array(Failure)),
  /** Of a check that failed when it was run: what its judge knew beside the runs. */
  facts: z.optional(Facts),
  /** Of a `work_done` Case. */
  work: z.optional(Work),
  /** Of a proven check: exactly what was shown, such as "the 3 tests in a.test.js pass". */
  shown: z.optional(z.string()),
  /** Of a check that could not be run here: the agent has not run it either since it last changed code. */
  notRun: z.optional(z.boolean()),
  /** Of a flip check: how each of its gates ruled. */
  gates: z.optional(z.array(Gate)),
  /** Where a seat wrote the tests: every one that it tried. */
  hunt: z.optional(Hunt),
  /** Of a proven `behaviour_changed`. */
  finding: z.optional(Finding),
  /** Where a second seat nominated the Check. */
  suggestion: z.optional(Suggestion),
  /** The dependencies that were installed for it. */
  setups: z.optional(z.array(Setup)),
  origin: Origin,
  /** Set when a person let a refuted claim through the commit gate. */
  override: z.optional(z.object({ reason: z.string() })),
});
export type Case = z.infer<typeof Case>;
