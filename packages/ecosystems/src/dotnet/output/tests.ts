import type { Collector, ToolReader } from "../../contract/output.ts";
import { labelledCountsIn, statement, testSummary } from "../../output/counts.ts";
import { explain } from "../../output/explain.ts";
import { blockAfter, capture, matches } from "../../output/lines.ts";

const tool = "dotnet test";
const assemblyTotal = /^(?:Passed|Failed|Skipped)! +- (Failed: +\d+, Passed: +\d+, .*?)(?: - (\S+\.dll).*)?$/;
const runTotal = /^Test summary: (total: \d+, failed: \d+, succeeded: \d+, skipped: \d+)/;
/** The counts follow on lines of their own: from VSTest's longer form, and from Microsoft.Testing.Platform. */
const heading = /^Test (?:Run (Successful|Failed)\.$|run summary: (Passed|Failed|Zero)[^-]*(?:- (\S+))?)/;
const countLine = /^(?! *(?:Total tests|total|error|[Pp]assed|succeeded|[Ff]ailed|[Ss]kipped): \d)/;

function readSummaries(lines: readonly string[], found: Collector): void {
  const report = (at: number, counts: string, rest: { complete: boolean; unit?: string; broken?: boolean }) => {
    const count = labelledCountsIn(counts);
    const run = { passed: count("passed", "succeeded"), failed: count("failed"), skipped: count("skipped") };
    found.summary(at, testSummary(tool, { ...run, ...rest, otherCounts: [count("total", "tests")] }));
  };
  for (const [at, counts = "", unit] of matches(lines, assemblyTotal)) report(at, counts, { complete: false, unit });
  for (const [at, counts = ""] of matches(lines, runTotal)) report(at, counts, { complete: true });
  for (const [at, ofAssembly, ofRun, unit] of matches(lines, heading)) {
    const counts = blockAfter(lines, at, countLine, 6).join(" ");
    const broken = (ofAssembly ?? ofRun) === "Failed";
    if (counts !== "") report(at, counts, { complete: ofRun !== undefined && !unit, unit, broken });
  }
  for (const [at] of matches(lines, /^No test (?:matches the given testcase filter|is available in) /))
    found.summary(at, statement(tool, "test", "empty", false));
  for (const [at] of matches(lines, /^Test Run Aborted\.$/)) {
    found.summary(at, statement(tool, "test", "failed"));
    found.failure(at, { name: "", message: "The tests' process died.", cause: "crash" });
  }
}

const failedTest = /^ {2}Failed (.+) \[[<\d][\w ]*\]$|^failed (.+) \(\d[\w ]*\)$/;
const nextTest = /^(?: {2}(?:Passed|Failed|Skipped) |(?:passed|failed|skipped) \S|Failed!|Test [Rr]un )/;
const reportLabel = /^ {2}(?:Error Message:|Stack Trace:|from \S+\.dll .*)$/;
const frame = / in (\S+):(?:line )?\d+$/;
/** How xUnit, NUnit, MSTest, FluentAssertions and Shouldly begin. */
const assertion = /^(?:Xunit\.Sdk\.|Assert\.|Expected\b|Shouldly\.|Multiple failures)/;

function readFailures(lines: readonly string[], found: Collector): void {
  const endsLikePlatform = lines.some((line) => line.startsWith("Test run summary: "));
  for (const [at, ofVSTest, ofPlatform] of matches(lines, failedTest)) {
    const block = blockAfter(lines, at, nextTest);
    // Any program may log such a line.
    if (!endsLikePlatform && !block.some((line) => reportLabel.test(line))) continue;
    const said = block.filter((line) => !reportLabel.test(line));
    const { message, cause } = explain(said);
    // A test's own frame is the outermost one that has a file.
    const file = capture(block.toReversed(), frame);
    const name = ofVSTest ?? ofPlatform ?? "";
    found.failure(at, { name, file, message, cause: assertion.test(message) ? "assertion" : cause });
  }
}

export const readTests: ToolReader = (lines, found) => {
  readSummaries(lines, found);
  readFailures(lines, found);
};
