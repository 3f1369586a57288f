import type { ToolReader } from "../../contract/output.ts";
import { labelledCountsIn, statement, testSummary } from "../../output/counts.ts";
import { diagnostic } from "../../output/diagnostic.ts";
import { explain } from "../../output/explain.ts";
import { blockAfter, matches, pattern } from "../../output/lines.ts";

const level = /^(?:\[(?:INFO|WARNING|ERROR)\] )?/;
const moduleTotal = pattern(level, /(Tests run: \d+, Failures: \d+, Errors: \d+, Skipped: \d+(?:, Flakes: \d+)?)$/);
const buildEnd = /^\[INFO\] BUILD (SUCCESS|FAILURE)$/;
const failedTest = pattern(
  level,
  /([\w.$]+(?:\(.*?\))?(?:\[.*?\])?) +(?:-- )?Time elapsed: .* <<< (?:FAILURE|ERROR)!$/,
);
const compileError = /^\[ERROR\] (\S+\.(?:java|kt)):\[\d+,\d+\] (.*)$/;

export const readMaven: ToolReader = (lines, found) => {
  const totals = [...matches(lines, moduleTotal)];
  for (const [index, [at, counts = ""]] of totals.entries()) {
    const count = labelledCountsIn(counts);
    const [failed, skipped] = [count("failures", "errors"), count("skipped")];
    // Each module prints its own total, so it is the whole run's only in a finished build of one module.
    const rest = lines.slice(at, totals[index + 1]?.[0]);
    const complete = rest.includes("[INFO] BUILD SUCCESS") && !rest.some((line) => line.includes("Reactor Summary"));
    const run = { complete, passed: count("run") - failed - skipped, failed, skipped, otherCounts: [count("run")] };
    found.summary(at, testSummary("maven", run));
  }
  for (const [at, word] of matches(lines, buildEnd)) {
    found.summary(at, statement("maven", "build", word === "SUCCESS" ? "passed" : "failed"));
  }
  for (const [at, name = ""] of matches(lines, failedTest)) {
    found.failure(at, { name, ...explain(blockAfter(lines, at, /^\[[A-Z]+\]/)) });
  }
  for (const [at, file = "", message = ""] of matches(lines, compileError)) {
    found.failure(at, diagnostic(file, undefined, message));
  }
};
