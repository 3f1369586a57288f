import type { ToolReader } from "../../contract/output.ts";
import { statement, testSummary } from "../../output/counts.ts";
import { explain, explainThrown, thrownError } from "../../output/explain.ts";
import { blockAfter, blockBefore, capture, matches } from "../../output/lines.ts";

const passingLine = /^(?: {2})?(\d+) passing \(\d+\w{1,2}\)$/;
const failureHeading = /^ {2}\d+\) (.+)$/;
const frameFile = /^\s+at .*?(?:file:\/\/|[ (])(?!node:)([^\s():]+):\d+:\d+\)?$/;

export const readMocha: ToolReader = (lines, found) => {
  for (const [at, error = ""] of matches(lines, /^ ?Exception during run: (.*)$/)) {
    const log = [error, ...blockAfter(lines, at, /^\s+at /)];
    found.failure(at, { name: "loading the tests", ...(explainThrown(log) ?? explain(log)) });
    found.summary(at, statement("mocha", "test", "failed"));
  }
  for (const [at, passed] of matches(lines, passingLine)) {
    const counts = blockAfter(lines, at, /^(?! {2}\d+ (?:pending|failing)$)/);
    const failed = Number(capture(counts, /(\d+) failing/) ?? 0);
    const skipped = Number(capture(counts, /(\d+) pending/) ?? 0);
    // The count of failures comes last and may have been cut off, but the list above numbers or marks them.
    const listed = blockBefore(lines, at, passingLine, Infinity).some((line) =>
      /^ {2,}\d+\) |^ {2}[․.,]*![․.,!]*$/.test(line),
    );
    const complete = failed > 0 || (lines[at - 1] === "" && !listed);
    const otherCounts = [Number(passed) + failed + skipped];
    found.summary(at, testSummary("mocha", { complete, passed: Number(passed), failed, skipped, otherCounts }));
    if (failed === 0) continue;

    const details = blockAfter(lines, at, passingLine, Infinity);
    for (const [offset, suite = ""] of matches(details, failureHeading)) {
      const block = [suite, ...blockAfter(details, offset, failureHeading)];
      const error = block.findIndex((line, index) => index > 0 && (line === "" || thrownError.test(line)));
      if (error < 0) continue;
      const name = block
        .slice(0, error)
        .map((part) => part.trim())
        .join(" > ")
        .replace(/:$/, "");
      found.failure(at + offset, { name, file: capture(block, frameFile), ...explain(block.slice(error)) });
    }
  }
};
