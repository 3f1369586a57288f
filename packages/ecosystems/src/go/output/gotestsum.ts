import type { ToolReader } from "../../contract/output.ts";
import { countsIn, testSummary } from "../../output/counts.ts";
import { blockAfter, matches } from "../../output/lines.ts";
import { explainGoLog } from "./go-log.ts";

const closingLine = /^DONE ((?:\d+ runs, )?\d+ tests?(?:, \d+ \w+)*) in [\dhm.]+s$/;
const failureHeading = /^=== FAIL: \S+ (\S+)(?: \(re-run \d+\))? \((?:[\d.]+s|unknown)\)$/;

export const readGotestsum: ToolReader = (lines, found) => {
  for (const [at, counts = ""] of matches(lines, closingLine)) {
    const count = countsIn(counts);
    const [total, failed, skipped] = [count("test", "tests"), count("failure", "failures"), count("skipped")];
    const passed = Math.max(total - failed - skipped, 0);
    // After reruns the failures of earlier attempts are still counted, whether or not the run ended well.
    const run = { complete: count("runs") === 0, passed, failed, skipped, broken: count("error", "errors") > 0 };
    found.summary(at, testSummary("gotestsum", { ...run, otherCounts: [total] }));
  }

  const failed = [...matches(lines, failureHeading)];
  const parents = new Set(failed.map(([, name = ""]) => name.slice(0, Math.max(name.lastIndexOf("/"), 0))));
  for (const [at, name = ""] of failed) {
    if (!parents.has(name)) found.failure(at, { name, ...explainGoLog(blockAfter(lines, at, /^=== |^DONE /)) });
  }
};
