import * as z from "zod/mini";
import { CommandCheck, GitCheck, PathCheck, RecordCheck } from "./check.ts";
import { LookupEvidence } from "./lookup.ts";
import { NetworkUse } from "./network.ts";
import { isolations, processEndings } from "./process.ts";
import { Reading } from "./reading.ts";
import { FlipEvidence, TrialEvidence } from "./trial.ts";

/** What a command did to its copy, judged by content. Ignored files do not count. */
const RunChanges = z.object({
  files: z.array(z.object({ path: z.string(), status: z.enum(["added", "modified", "deleted"]) })),
  /** The start of the diff. */
  diff: z.string(),
});
export type RunChanges = z.infer<typeof RunChanges>;

/** A build that was made before a check, to bring ignored output up to date. */
export const BuildRecord = z.object({
  argv: z.array(z.string()),
  cwd: z.string(),
  ending: z.enum(processEndings),
  exitCode: z.nullable(z.int()),
  /** Of a build that failed, the part of the output that shows why. */
  output: z.optional(z.string()),
});
export type BuildRecord = z.infer<typeof BuildRecord>;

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
  /** The start and the end of the output, and the part between them that shows the failures. */
  output: z.string(),
  durationMs: z.number(),
  /** Absent where it was not observed: the run had no network namespace of its own, or was cut short. */
  network: z.optional(NetworkUse),
  /** Present if it was asked for and the command ran to its end. */
  changes: z.optional(RunChanges),
  builds: z.optional(z.array(BuildRecord)),
  /** The withheld files and variables for which the run had empty files and dummy values. */
  standIns: z.optional(z.object({ files: z.array(z.string()), variables: z.array(z.string()) })),
  /** Which names in the user's home folder it looked up, and did not get. Absent where that was not watched. */
  homeLookups: z.optional(z.array(z.string())),
  /** The command was narrowed to these failing tests. */
  only: z.optional(z.array(z.object({ name: z.string(), file: z.optional(z.string()) }))),
  /** The command was changed so that it does not stop at its first failure. */
  keptGoing: z.optional(z.boolean()),
  /** The command ran several times in one sandbox. `network` and `durationMs` cover all, and the rest is the first's. */
  laterRounds: z.optional(z.array(z.object({ exitCode: z.int(), reading: Reading }))),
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
