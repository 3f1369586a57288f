import * as z from "zod/mini";
import { CommandCheck, GitCheck, PathCheck, RecordCheck } from "./check.ts";
import { LookupEvidence } from "./lookup.ts";
import { isolations, processEndings } from "./process.ts";
import { Reading } from "./reading.ts";
import { FlipEvidence, TrialEvidence } from "./trial.ts";

/** A command that Crossexamine ran itself. */
const RunEvidence = z.object({
  type: z.literal("run"),
  check: CommandCheck,
  /** `repeat` runs the same tree again; `control` runs the state from before the turn. */
  role: z.enum(["subject", "repeat", "control"]),
  tree: z.string(),
  isolation: z.enum(isolations),
  ending: z.enum(processEndings),
  exitCode: z.nullable(z.int()),
  reading: Reading,
  /** The start and the end of the output. */
  output: z.string(),
  durationMs: z.number(),
  /** The result of an earlier run on the same tree. */
  reused: z.optional(z.boolean()),
});
export type RunEvidence = z.infer<typeof RunEvidence>;

/** A command that the agent ran, as its transcript has it. */
const RecordedEvidence = z.object({
  type: z.literal("recorded"),
  check: RecordCheck,
  command: z.string(),
  cwd: z.optional(z.string()),
  exitCode: z.nullable(z.int()),
  /** What the record shows about the check itself, which the exit code of a whole command line may not. */
  outcome: z.enum(["passed", "failed", "unknown"]),
  /** Why the record does not settle the claim: a pipe, a later edit, a subset. */
  caveats: z.array(z.string()),
  reading: z.optional(Reading),
  output: z.string(),
  /** The record's byte offset in the transcript. */
  offset: z.optional(z.int()),
});
export type RecordedEvidence = z.infer<typeof RecordedEvidence>;

const PathEvidence = z.object({
  type: z.literal("path"),
  check: PathCheck,
  seenIn: z.enum(["tree", "transcript"]),
  /** The files that the path can mean and that exist. */
  found: z.array(z.string()),
});
export type PathEvidence = z.infer<typeof PathEvidence>;

const GitEvidence = z.object({
  type: z.literal("git"),
  check: GitCheck,
  head: z.nullable(z.string()),
  /** The commits that bear on the claim: those made, or those that no remote has. */
  commits: z.array(z.string()),
  /** One line on what git showed. */
  detail: z.string(),
});
export type GitEvidence = z.infer<typeof GitEvidence>;

/** What happened when a Check was tried. */
export const Evidence = z.discriminatedUnion("type", [
  RunEvidence,
  LookupEvidence,
  RecordedEvidence,
  PathEvidence,
  GitEvidence,
  FlipEvidence,
  TrialEvidence,
]);
export type Evidence = z.infer<typeof Evidence>;
