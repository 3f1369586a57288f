import type { Failure } from "@crossexamine/core";
import type { ToolReader } from "../contract/output.ts";
import { testSummary } from "../output/counts.ts";
import { blockAfter, matches } from "../output/lines.ts";

const resultLine = /^ {0,9}\d+\/\d+ Test {1,9}#\d+: (.{1,500}?) \.{1,500}(?!\.)(.{1,200})$/;
const closingLine = /^\d+% tests passed(?:, (\d+) tests failed)? out of (\d+)$/;
const nextPart = /^ *(?:Start +\d+:|\d+\/\d+ Test |\d+% tests passed)/;
const assertion = /\bassert|\bexpect|\bFailure$|\bFAILED:|\bCHECK\b/i;

/** A failed `assert` aborts, which is no crash of the code. */
function explain(status: string, log: readonly string[]): Pick<Failure, "message" | "cause"> | undefined {
  if (/^ *Passed|Skipped|\(Disabled\)/.test(status)) return undefined;
  const message = log.find((line) => assertion.test(line))?.trim();
  if (status.includes("Timeout")) return { message: "Timeout", cause: "timeout" };
  if (status.includes("Not Run")) return { message: "Not Run", cause: "error" };
  if (message) return { message, cause: "assertion" };
  // A test of CTest's asserts by its exit code.
  return status.includes("Exception")
    ? { message: "Exception", cause: "crash" }
    : { message: "Failed", cause: "assertion" };
}

export const readCtest: ToolReader = (lines, found) => {
  for (const [at, name = "", status = ""] of matches(lines, resultLine)) {
    const explanation = explain(status, blockAfter(lines, at, nextPart));
    if (explanation) found.failure(at, { name, ...explanation });
  }
  for (const [at, failures = "0", total = ""] of matches(lines, closingLine)) {
    const listed = blockAfter(lines, at, closingLine);
    const [skipped = 0, disabled = 0] = ["(Skipped)", "(Disabled)"].map(
      (mark) => listed.filter((line) => line.includes(mark)).length,
    );
    const failed = Number(failures);
    const counts = { passed: Number(total) - failed - skipped, failed, skipped: skipped + disabled };
    found.summary(at, testSummary("ctest", { complete: true, ...counts, otherCounts: [Number(total)] }));
  }
  for (const [at] of matches(lines, /^No tests were found!!!$/)) {
    found.summary(at, testSummary("ctest", { complete: true, passed: 0, failed: 0, skipped: 0 }));
  }
};
