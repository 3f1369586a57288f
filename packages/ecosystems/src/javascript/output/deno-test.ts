import type { ToolReader } from "../../contract/output.ts";
import { countsIn, testSummary } from "../../output/counts.ts";
import { explain } from "../../output/explain.ts";
import { blockAfter, matches } from "../../output/lines.ts";

const closingLine = /^(ok|FAILED) \| (\d+ passed.* \| \d+ failed.*) \(\w+\)$/;
const failureHeading = /^(.+) => (\S+):\d+:\d+$/;

export const readDenoTest: ToolReader = (lines, found) => {
  for (const [at, word, counts = ""] of matches(lines, closingLine)) {
    const count = countsIn(counts);
    const [passed, failed, skipped] = [count("passed"), count("failed"), count("ignored")];
    const steps = count("step", "steps");
    const otherCounts = [steps, passed + steps, passed + failed + skipped];
    const broken = word === "FAILED";
    found.summary(at, testSummary("deno test", { complete: true, passed, failed, skipped, broken, otherCounts }));
  }
  for (const [at, name = "", file] of matches(lines, failureHeading)) {
    const [first = "", ...rest] = blockAfter(lines, at, failureHeading);
    if (first.startsWith("error: "))
      found.failure(at, { name, file, ...explain([first.slice("error: ".length), ...rest]) });
  }
};
