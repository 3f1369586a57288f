import type { ToolReader } from "../../contract/output.ts";
import { labelledCountsIn, testSummary } from "../../output/counts.ts";
import { explain } from "../../output/explain.ts";
import { blockAfter, capture, matches } from "../../output/lines.ts";

const ranLine = /^Ran (\d+) tests? in \d+\.\d+s$/;
const verdictLine = /^(?:OK|FAILED|NO TESTS RAN)(?: \(.*\))?$/;
const failureHeading = /^(?:FAIL|ERROR): (\w+ \([\w.]+\).*)$/;

export const readUnittest: ToolReader = (lines, found) => {
  for (const [at, ran] of matches(lines, ranLine)) {
    const verdict = blockAfter(lines, at, ranLine, 2).find((line) => verdictLine.test(line));
    if (verdict === undefined) continue;
    const count = labelledCountsIn(verdict.replace("expected failures", "expected"));
    const [failed, skipped] = [count("failures", "errors"), count("skipped", "expected")];
    // Each failed subtest is counted, so there can be more failures than tests.
    const passed = Math.max(Number(ran) - failed - skipped, 0);
    const run = { complete: true, passed, failed, skipped, broken: verdict.startsWith("FAILED") };
    found.summary(at, testSummary("unittest", { ...run, otherCounts: [Number(ran)] }));
  }

  for (const [at, name = ""] of matches(lines, failureHeading)) {
    const traceback = blockAfter(lines, at, /^={20}|^Ran \d+ test/);
    const lastFrame = traceback.findLastIndex((line) => line.startsWith('  File "'));
    const error = traceback.slice(lastFrame + 1).filter((line) => /^\S/.test(line) && !line.startsWith("-----"));
    found.failure(at, { name, file: capture(traceback, /^ {2}File "(.+)", line/), ...explain(error) });
  }
};
