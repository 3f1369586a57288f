import type { ToolReader } from "../contract/output.ts";
import { countsIn, testSummary } from "../output/counts.ts";
import { twoLines } from "../output/explain.ts";
import { blockAfter, matches } from "../output/lines.ts";

const closingLine = /^(\d+ (?:runs|tests), \d+ assertions, \d+ failures, \d+ errors, \d+ skips)$/;
/** Rails leaves the number out. */
const heading = /^(?: +\d+\) )?(Failure|Error):$/;
const testLine = /^([^\s#]+#.{1,300}?)(?: \[(\S{1,300}):\d+\])?:$/;

export const readMinitest: ToolReader = (lines, found) => {
  for (const [at, counts = ""] of matches(lines, closingLine)) {
    const count = countsIn(counts);
    const [total, failed, skipped] = [count("runs", "tests"), count("failures", "errors"), count("skips")];
    const broken = blockAfter(lines, at, closingLine).some((line) => line.startsWith("SimpleCov failed"));
    const run = { complete: true, passed: total - failed - skipped, failed, skipped, broken };
    found.summary(at, testSummary("minitest", { ...run, otherCounts: [total, count("assertions")] }));
  }
  for (const [at, word] of matches(lines, heading)) {
    const [, name, file] = testLine.exec(lines[at + 1] ?? "") ?? [];
    if (name === undefined) continue;
    const [headline = "", ...details] = blockAfter(lines, at + 1, /^$|^ {4}\S+:\d+:in /).map((line) => line.trim());
    const message = twoLines(headline, details.slice(0, 2));
    found.failure(at, { name, file, message, cause: word === "Failure" ? "assertion" : "error" });
  }
};
