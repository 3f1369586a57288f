import type { ToolReader } from "../contract/output.ts";
import { labelledCountsIn, statement, testSummary } from "../output/counts.ts";
import { diagnostic } from "../output/diagnostic.ts";
import { explain } from "../output/explain.ts";
import { blockAfter, capture, matches } from "../output/lines.ts";

const assemblyTotal = /^(?:Passed|Failed|Skipped)! +- (Failed: +\d+, Passed: +\d+, .*?)(?: - (\S+\.dll).*)?$/;
const runTotal = /^Test summary: (total: \d+, failed: \d+, succeeded: \d+, skipped: \d+)/;
const compileError = /^(\S+\.(?:cs|fs|vb))\(\d+,\d+\): error (\w+): (.*?)(?: \[\S+proj.*\])?$/;

export const readDotnet: ToolReader = (lines, found) => {
  const report = (at: number, counts: string, complete: boolean, unit?: string) => {
    const count = labelledCountsIn(counts);
    const run = { passed: count("passed", "succeeded"), failed: count("failed"), skipped: count("skipped") };
    found.summary(at, testSummary("dotnet test", { ...run, complete, unit, otherCounts: [count("total")] }));
  };
  for (const [at, counts = "", assembly] of matches(lines, assemblyTotal)) report(at, counts, false, assembly);
  for (const [at, counts = ""] of matches(lines, runTotal)) report(at, counts, true);
  for (const [at, word] of matches(lines, /^Build (succeeded|FAILED|failed)(?:\.| (?:with .* )?in [\d.]+s)$/)) {
    found.summary(at, statement("dotnet", "build", word === "succeeded" ? "passed" : "failed"));
  }

  for (const [at, name = ""] of matches(lines, /^ {2}Failed (.+) \[[<\d][\d ]* m?s\]$/)) {
    const file = capture(blockAfter(lines, at, /^ {2}Failed /), / in (\S+):line \d+$/);
    found.failure(at, { name, file, ...explain(blockAfter(lines, at + 1, /^ {2}(?:Stack Trace:|Failed )/)) });
  }
  for (const [at, file = "", code, message = ""] of matches(lines, compileError)) {
    found.failure(at, diagnostic(file, code, message));
  }
};
