import type { ToolReader } from "../contract/output.ts";
import { countsIn, testSummary } from "../output/counts.ts";
import { type Explanation, twoLines } from "../output/explain.ts";
import { blockAfter, capture, matches } from "../output/lines.ts";

const closingLine = /^(\d+ examples?, \d+ failures?(?:, \d+ pending)?(?:, \d+ errors? occurred outside of examples)?)$/;
const failureHeading = /^ {2}\d+\) (.+)$/;

export const readRspec: ToolReader = (lines, found) => {
  for (const [at, counts = ""] of matches(lines, closingLine)) {
    const count = countsIn(counts);
    const [total, failed, skipped] = [count("example", "examples"), count("failure", "failures"), count("pending")];
    const run = { complete: true, passed: total - failed - skipped, failed, skipped, otherCounts: [total] };
    const belowThreshold = blockAfter(lines, at, closingLine).some((line) => line.startsWith("SimpleCov failed"));
    found.summary(at, testSummary("rspec", { ...run, broken: belowThreshold || count("error", "errors") > 0 }));
  }
  for (const [at, name = ""] of matches(lines, failureHeading)) {
    if (!lines[at + 1]?.startsWith("     Failure/Error:")) continue;
    const block = blockAfter(lines, at + 1, /^ {0,2}\S/);
    found.failure(at, { name, file: capture(block, /^ +# (\S+_spec\.rb):\d+/), ...explainFailure(block) });
  }
  for (const [at, file = ""] of matches(lines, /^An error occurred while loading (\S+)\.$/)) {
    found.failure(at, { name: file, file, ...explainFailure(blockAfter(lines, at + 1, /^#/)) });
  }
};

function explainFailure(block: readonly string[]): Explanation {
  const body = block.map((line) => line.trim()).filter((line) => line !== "" && !/^# |^\(compared using/.test(line));
  const [headline = "", ...details] = body;
  const message = twoLines(headline, details.slice(0, 2));
  if (headline === "SyntaxError:") return { message, cause: "compile" };
  return { message, cause: /^expected|^\(.*\)\./.test(headline) ? "assertion" : "error" };
}
