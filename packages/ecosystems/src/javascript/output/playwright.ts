import type { ToolReader } from "../../contract/output.ts";
import { countsIn, testSummary } from "../../output/counts.ts";
import { explain } from "../../output/explain.ts";
import { blockAfter, matches } from "../../output/lines.ts";

const passedLine = /^(?: {2})?\d+ passed \([\d.]+(?:ms|[smh])\)$/;
const otherCount =
  /^ {2}\d+ (?:failed|interrupted|flaky|skipped|did not run|errors? (?:was|were) not a part of any test.*)$/;
const listedTest = /^ {4}\S.* › /;
const failureHeading = /^ {2}\d+\) (\[.+?\] › )?(\S+?):\d+:\d+ › (.+?)(?: ─+)?$/;

export const readPlaywright: ToolReader = (lines, found) => {
  const announced = lines.some((line) => /^Running \d+ tests? using/.test(line));
  const isCount = (line = "") => passedLine.test(line) || otherCount.test(line);
  for (let at = 0; at < lines.length; at++) {
    if (!isCount(lines[at])) continue;
    const start = at;
    while (isCount(lines[at + 1]) || listedTest.test(lines[at + 1] ?? "")) at++;
    const block = lines.slice(start, at + 1);
    const count = countsIn(block.filter(isCount).join("\n"));
    const isWhole = lines[start - 1] === "";
    if (count("passed") === 0 && !announced && !block.some((line) => listedTest.test(line))) continue;
    const summary = testSummary("playwright", {
      // Failures are listed above the passes, so only the blank line above them all shows that none was cut off.
      complete: isWhole,
      passed: count("passed", "flaky"),
      failed: count("failed"),
      skipped: count("skipped", "did"),
      broken: count("interrupted", "error", "errors") > 0,
      otherCounts: [count("passed"), count("passed", "flaky", "failed", "skipped")],
    });
    found.summary(at, summary);
  }

  for (const [at, project = "", file = "", title = ""] of matches(lines, failureHeading)) {
    const explanation = explain(blockAfter(lines, at, /^ {2}\d+[ )]|^ +Call log:/));
    found.failure(at, { name: `${project}${file} › ${title}`, file, ...explanation });
  }
};
