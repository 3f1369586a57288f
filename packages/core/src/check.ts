import * as z from "zod/mini";
import type { LookupCheck } from "./lookup.ts";
import type { FlipCheck, TestCheck } from "./trial.ts";

export const checkKinds = ["test", "build", "typecheck", "lint"] as const;
export type CheckKind = (typeof checkKinds)[number];

/** What a command can check: what a claim can name, then formatting, generated files, syntax, and anything else. */
export const commandKinds = [...checkKinds, "format", "generated", "syntax", "other"] as const;
export type CommandKind = (typeof commandKinds)[number];

/** Whether a claim can name this kind. */
export const isCheckKind = (kind: string): kind is CheckKind => checkKinds.some((each) => each === kind);

/** Tests and smoke tests run the project's code, so they can be flaky. The other kinds only read it. */
export const runsCode = ({ kind }: { kind?: string }): boolean => kind === "test" || kind === "other";

/** Run one of the project's own checks. */
export const CommandCheck = z.object({
  type: z.literal("command"),
  kind: z.enum(commandKinds),
  argv: z.array(z.string()).check(z.minLength(1)),
  /** Relative to the repository root, with forward slashes; "." for the root. */
  cwd: z.string(),
  /** Variables that are part of the command, as in `NODE_ENV=test jest`. */
  env: z.optional(z.record(z.string(), z.string())),
  /** Where the command came from. */
  foundIn: z.enum(["settings", "transcript", "claim", "manifest", "ci", "hooks", "instructions", "language"]),
});
export type CommandCheck = z.infer<typeof CommandCheck>;

/** Look at what the transcript recorded. */
export const RecordCheck = z.object({ type: z.literal("record"), kind: z.optional(z.enum(checkKinds)) });

/** Look at whether a file is there. */
export const PathCheck = z.object({
  type: z.literal("path"),
  path: z.string(),
  expect: z.enum(["present", "absent"]),
});
export type PathCheck = z.infer<typeof PathCheck>;

/** Look at the local git state. */
export const GitCheck = z.object({
  type: z.literal("git"),
  expect: z.enum(["committed", "pushed"]),
  commit: z.optional(z.string()),
  branch: z.optional(z.string()),
  remote: z.optional(z.string()),
});
export type GitCheck = z.infer<typeof GitCheck>;

/** What to look at or run. It has no field for a verdict, so whoever proposes one cannot decide a Case. */
export type Check =
  CommandCheck | z.infer<typeof RecordCheck> | PathCheck | GitCheck | LookupCheck | FlipCheck | TestCheck;
