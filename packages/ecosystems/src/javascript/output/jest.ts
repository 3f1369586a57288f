import type { Collector, ToolReader } from "../../contract/output.ts";
import { countsIn, statement, testSummary } from "../../output/counts.ts";
import { explain, explainThrown } from "../../output/explain.ts";
import { blockAfter, blockBefore, capture, matches } from "../../output/lines.ts";

const suitesLine = /^Test Suites: (.*\d+ total)$/;
const testsLine = /^Tests: +((?:\d+ \w+, )*\d+ total)$/;
const belowThreshold = /^Jest: .*(?:coverage threshold|[Cc]overage for|Uncovered count)/;
const fileHeading = /^ ?(PASS|FAIL) +(?:\S+ +)?(\S+\.\w+)(?: \(.*\))?$/;
const failureHeading = /^ {2}● (?!Console$)(.+)$/;
const SUITE_FAILED = "Test suite failed to run";

export const readJest: ToolReader = (lines, found) => {
  for (const [at, tests = ""] of matches(lines, testsLine)) {
    const suites = capture([lines[at - 1] ?? ""], suitesLine);
    const [suiteCount, count] = [countsIn(suites ?? ""), countsIn(tests)];
    const unfinished =
      Number(/(\d+) of \d+ total/.exec(suites ?? "")?.[1]) + suiteCount("skipped") < suiteCount("total");
    const broken =
      suiteCount("failed") > 0 ||
      blockBefore(lines, at, testsLine).some((line) => belowThreshold.test(line)) ||
      blockAfter(lines, at, testsLine, 4).some((line) => line.startsWith("Test run was interrupted"));
    const summary = testSummary("jest", {
      complete: suites !== undefined && !unfinished,
      passed: count("passed"),
      failed: count("failed"),
      skipped: count("skipped", "todo"),
      broken,
      otherCounts: [count("total"), suiteCount("passed"), suiteCount("total")],
    });
    found.summary(at, summary);
  }
  for (const [at, code] of matches(lines, /^No tests found, exiting with code (\d)$/)) {
    found.summary(at, statement("jest", "test", code === "0" ? "empty" : "failed"));
  }
  readFailures(lines, found);
};

function readFailures(lines: readonly string[], found: Collector): void {
  let file: string | undefined;
  let filePassed = false;
  for (const [at, line] of lines.entries()) {
    const heading = fileHeading.exec(line);
    if (heading) [filePassed, file] = [heading[1] === "PASS", heading[2]];
    else if (/^\S/.test(line)) filePassed = false;
    if (filePassed) found.passingLog(at);
    if (belowThreshold.test(line)) found.failure(at, { name: "coverage threshold", message: line, cause: "error" });

    const title = failureHeading.exec(line)?.[1];
    if (title === undefined || filePassed || lines[at + 1] !== "") continue;
    const block = blockAfter(lines, at, /^ {0,2}\S/);
    if (title === SUITE_FAILED)
      found.failure(at, { name: file ?? title, file, ...(explainThrown(block) ?? explain(block)) });
    else found.failure(at, { name: title, file, ...explain(block) });
  }
}
