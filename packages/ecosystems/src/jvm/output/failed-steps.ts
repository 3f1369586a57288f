import type { CheckKind } from "@crossexamine/core";
import type { Collector, ToolReader } from "../../contract/output.ts";
import { statement } from "../../output/counts.ts";
import { readCompilerErrors, readLintErrors } from "./diagnostics.ts";

/** A step at which a build stopped. */
export interface FailedStep {
  at: number;
  /** Absent if the step is no check, or if the build stopped before any. */
  does?: "compile" | "package" | "test" | "lint" | "format";
  /** The tool's own words. */
  reason: string;
}

/** No test passes where the code does not compile. A failed test or linter, in turn, says nothing of the build. */
const kindsFailed: Record<NonNullable<FailedStep["does"]>, CheckKind[]> = {
  compile: ["build", "typecheck", "test"],
  package: ["build"],
  test: ["test"],
  lint: ["lint"],
  format: [],
};

const testProcessDied = /forked VM terminated|'Gradle Test Executor \d+' finished with non-zero/;

/** Reads the failures of a build: those of its tests with `readTests`, its diagnostics, and the steps that failed. */
export function readFailures(
  { tool, steps, readTests }: { tool: string; steps: FailedStep[]; readTests: ToolReader },
  lines: readonly string[],
  found: Collector,
): void {
  const seen = { failure: false, failedCount: false };
  const noting: Collector = {
    ...found,
    summary(at, summary) {
      seen.failedCount ||= summary.outcome === "failed";
      found.summary(at, summary);
    },
    failure(at, failure) {
      seen.failure = true;
      found.failure(at, failure);
    },
  };
  readTests(lines, noting);
  readCompilerErrors(lines, noting);
  if (steps.some(({ does }) => does === "lint")) readLintErrors(lines, noting);

  for (const { at, does, reason } of steps) {
    for (const kind of does ? kindsFailed[does] : []) {
      if (kind !== "test" || !seen.failedCount) found.summary(at, statement(tool, kind, "failed"));
    }
    if (testProcessDied.test(reason))
      found.failure(at, { name: "", message: "The tests' process died.", cause: "crash" });
    // Every failed build ends with the same advice, so only the reason tells two of them apart. It is no test's or file's.
    else if (!seen.failure) found.failure(at, { name: "", file: "", message: reason, cause: "error" });
  }
}
