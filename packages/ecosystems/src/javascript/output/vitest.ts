import type { Collector, ToolReader } from "../../contract/output.ts";
import { countsIn, statement, testSummary } from "../../output/counts.ts";
import { explain } from "../../output/explain.ts";
import { blockAfter, blockBefore, capture, matches } from "../../output/lines.ts";

// The labels are right-aligned. A transcript may have trimmed the first line, but nothing indents them further.
const filesLine = /^ ?Test Files {2}(\d+ \w+.*\(\d+\)|no tests)$/;
const testsLine = /^(?: {6})?Tests {2}(\d+ \w+.*\(\d+\)|no tests)$/;
const errorsLine = /^(?: {5})?Errors {2}\d+ errors?$|^Type Errors {2}\d+ failed/;
const startLine = /^ {3}Start at {2}/;
const runHeading = /^ ?(?:RUN|DEV|RERUN) {2}/;
const belowThreshold = /^ERROR: (?:Coverage for|Uncovered) .*threshold/;
const failedEntry = /^ ?FAIL {2}(?:\|[^|]+\| | \S+ {2})?(\S+\.\w+)( > .+| \[ .+ \])$/;
const logHeading = /^std(?:out|err) \| (\S+ > .+)$/;

export const readVitest: ToolReader = (lines, found) => {
  for (const [at, tests = ""] of matches(lines, testsLine)) readSummary(lines, at, tests, found);
  for (const [at, code] of matches(lines, /^No test files found, exiting with code (\d)$/)) {
    found.summary(at, statement("vitest", "test", code === "0" ? "empty" : "failed"));
  }
  for (const [at] of matches(lines, belowThreshold)) {
    found.failure(at, { name: "coverage threshold", message: lines[at] ?? "", cause: "error" });
  }
  for (const [at, title = ""] of matches(lines, /^⎯+ (Unhandled (?:Rejection|Error)|Uncaught Exception) ⎯+$/)) {
    found.failure(at, { name: title, ...explain(blockAfter(lines, at, /^⎯/)) });
  }
  readFailedTests(lines, found);
};

function readSummary(lines: readonly string[], at: number, tests: string, found: Collector): void {
  const files = capture([lines[at - 1] ?? ""], filesLine);
  const [fileCount, count] = [countsIn(files ?? ""), countsIn(tests)];
  const closing = blockAfter(lines, at, /^$/, 3);
  const afterwards = blockAfter(lines, at, /Tests {2}|RUN {2}/, Infinity);
  const [passed, failed, skipped] = [count("passed"), count("failed"), count("skipped", "todo")];
  const [total, totalFiles] = [totalIn(tests), totalIn(files ?? "")];
  // Tests that never ended, as when a worker dies, are in the total only. So are those of a live progress display.
  const unfinished =
    total > passed + failed + skipped + count("expected") || totalFiles > fileCount("passed", "failed", "skipped");
  const broken =
    fileCount("failed") > 0 ||
    closing.some((line) => errorsLine.test(line)) ||
    afterwards.some((line) => belowThreshold.test(line));
  if (unfinished && !broken && failed === 0) return;

  const run = blockBefore(lines, at, /Tests {2}/, Infinity);
  const thisRun = run.slice(run.findLastIndex((line) => runHeading.test(line)) + 1);
  // A missed threshold is reported last, below a table that has three rules.
  const awaitsCoverage =
    thisRun.some((line) => /^ +Coverage enabled/.test(line)) &&
    afterwards.filter((line) => /^-+\|/.test(line)).length < 3;
  const complete = files !== undefined && closing.some((line) => startLine.test(line)) && !awaitsCoverage;
  const otherCounts = [total, fileCount("passed"), totalFiles];
  found.summary(at, testSummary("vitest", { complete, passed, failed, skipped, broken, otherCounts }));
}

function totalIn(counts: string): number {
  return Number(/\((\d+)\)$/.exec(counts)?.[1] ?? 0);
}

function readFailedTests(lines: readonly string[], found: Collector): void {
  const failed = new Set<string>();
  for (const [at, file = "", rest = ""] of matches(lines, failedEntry)) {
    const name = rest.startsWith(" > ") ? file + rest : file;
    // Tests that failed with the same error are listed together above it.
    const block = blockAfter(lines, at, /^⎯/).filter((line) => !failedEntry.test(line));
    found.failure(at, { name, file, ...explain(block) });
    failed.add(name);
  }

  // Only a whole list of failures tells that the other tests passed.
  const closings = [...matches(lines, testsLine)];
  const expected = closings.reduce((sum, [, tests = ""]) => sum + countsIn(tests)("failed"), 0);
  if (closings.length === 0 || failed.size < expected) return;
  for (const [at, test = ""] of matches(lines, logHeading)) {
    if (failed.has(test)) continue;
    // The log itself was made blank as a quotation, so it reaches up to the next line that has text.
    const length = blockAfter(lines, at, /\S/).length;
    for (let offset = 1; offset <= length; offset++) found.passingLog(at + offset);
  }
}
