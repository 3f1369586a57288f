import type { ToolReader } from "../contract/output.ts";
import { labelledCountsIn, statement, testSummary } from "../output/counts.ts";
import { explain } from "../output/explain.ts";
import { blockAfter, capture, matches } from "../output/lines.ts";

const failureHeading = /^\d+\) ([\w\\]+::\w+.*)$/;
const position = /^(\S+\.php):\d+$/;

export const readPhpunit: ToolReader = (lines, found) => {
  for (const [at, tests, assertions] of matches(lines, /^OK \((\d+) tests?, (\d+) assertions?\)$/)) {
    const run = { complete: true, passed: Number(tests), failed: 0, skipped: 0, otherCounts: [Number(assertions)] };
    found.summary(at, testSummary("phpunit", run));
  }
  for (const [at, counts = ""] of matches(lines, /^(Tests: \d+, Assertions: \d+.*)\.$/)) {
    const count = labelledCountsIn(counts);
    const [failed, skipped] = [count("failures", "errors"), count("skipped", "incomplete")];
    const run = { complete: true, passed: count("tests") - failed - skipped, failed, skipped };
    found.summary(at, testSummary("phpunit", { ...run, otherCounts: [count("tests"), count("assertions")] }));
  }
  for (const [at] of matches(lines, /^No tests executed!$/)) found.summary(at, statement("phpunit", "test", "empty"));

  let listsFailures = true;
  for (const [at, line] of lines.entries()) {
    // Skipped and risky tests are listed in the same form.
    if (/^There (?:was|were) \d+ /.test(line)) listsFailures = /\d (?:failure|error)/.test(line);
    const name = failureHeading.exec(line)?.[1];
    if (name === undefined || !listsFailures) continue;
    const file = capture(blockAfter(lines, at, failureHeading), position);
    found.failure(at, { name, file, ...explain(blockAfter(lines, at, /^\S+\.php:\d+$|^\d+\) /)) });
  }
};
