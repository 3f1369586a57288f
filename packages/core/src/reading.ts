import * as z from "zod/mini";
import { checkKinds } from "./check.ts";

/** A tool's own closing statement about one run. */
const Summary = z.object({
  tool: z.string(),
  kind: z.enum(checkKinds),
  /** `empty`: the tool ended well but ran no test. */
  outcome: z.enum(["passed", "failed", "empty"]),
  /**
   * The lines seen cover the tool's whole run. False for the per-package lines of `go test` or `cargo test`,
   * where a `tail` or `grep` may have dropped another package's failure.
   */
  complete: z.boolean(),
  /** What the summary is about, when the tool says: a Go package, a workspace package. */
  unit: z.optional(z.string()),
  passed: z.optional(z.int()),
  failed: z.optional(z.int()),
  skipped: z.optional(z.int()),
  /** Every other figure that a person might fairly quote as "the tests": files, suites, assertions, top-level tests. */
  otherCounts: z.optional(z.array(z.int())),
});
export type Summary = z.infer<typeof Summary>;

export const Failure = z.object({
  /** The test's full name, or the file and rule of a diagnostic. The same in every run of the same failure. */
  name: z.string(),
  file: z.optional(z.string()),
  /** The line in that file, where the output gives one. It plays no part in telling whether a failure is new. */
  line: z.optional(z.int()),
  /** The error in a line or two, free of times, addresses and temporary paths, so that runs can be compared. */
  message: z.string(),
  /** `compile` covers syntax, type and lint diagnostics; `error` is any other exception; `unknown` has no detail. */
  cause: z.enum(["assertion", "compile", "error", "timeout", "crash", "unknown"]),
});
export type Failure = z.infer<typeof Failure>;

/** A sign that a run lacked something, so that its failure may not belong to the code. */
const Obstacle = z.object({
  kind: z.enum(["network", "service", "permission", "tool", "dependency", "variable", "file", "resource", "usage"]),
  /** The line of output that shows it. */
  line: z.string(),
});
export type Obstacle = z.infer<typeof Obstacle>;

/** What a check's output says. */
export const Reading = z.object({
  summaries: z.array(Summary),
  failures: z.array(Failure),
  obstacles: z.array(Obstacle),
});
export type Reading = z.infer<typeof Reading>;
