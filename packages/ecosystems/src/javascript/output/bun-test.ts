import type { ToolReader } from "../../contract/output.ts";
import { countsIn, testSummary } from "../../output/counts.ts";
import { explain, thrownError } from "../../output/explain.ts";
import { blockAfter, blockBefore, matches } from "../../output/lines.ts";

const closingLine = /^Ran (\d+) tests? across (\d+) files?\. \[[\d.]+m?s\]$/;
const notACount = /^(?! ?\d+ (?:pass|fail|skip|todo|errors?|filtered out|expect\(\) calls|snapshots?,.*)$|snapshots: )/;
const failedTest = /^(?:\(fail\)|✗) (.+?)(?: \[[\d.]+m?s\])?$/;
const fileHeading = /^(\S+[._](?:test|spec)\.[cm]?[jt]sx?):$/;
const previousEntry = /^(?:\((?:pass|fail|skip|todo)\)|[✓✗]) |^\S+\.[cm]?[jt]sx?:$/;

export const readBunTest: ToolReader = (lines, found) => {
  for (const [at, total, files] of matches(lines, closingLine)) {
    const counts = blockBefore(lines, at, notACount).join("\n");
    if (!counts.includes(" pass")) continue;
    const count = countsIn(counts);
    const summary = testSummary("bun test", {
      complete: counts.includes(" fail"),
      passed: count("pass"),
      failed: count("fail"),
      skipped: count("skip", "todo"),
      broken: count("error", "errors") > 0,
      otherCounts: [Number(total), Number(files), count("expect")],
    });
    found.summary(at, summary);
  }

  let file: string | undefined;
  for (const [at, line] of lines.entries()) {
    file = fileHeading.exec(line)?.[1] ?? file;
    if (line === "# Unhandled error between tests") {
      found.failure(at, { name: file ?? "unhandled error", file, ...explainError(blockAfter(lines, at + 1, /^-{5}/)) });
    }
    const name = failedTest.exec(line)?.[1];
    // Other tools use the cross too.
    if (name === undefined || (line.startsWith("✗") && file === undefined)) continue;
    const timeout = /^ +\^ (this test timed out.*)/.exec(lines[at + 1] ?? "")?.[1];
    if (timeout) found.failure(at, { name, file, message: timeout, cause: "timeout" });
    else found.failure(at, { name, file, ...explainError(blockBefore(lines, at, previousEntry)) });
  }
};

function explainError(log: readonly string[]) {
  const at = log.findLastIndex((line) => line.startsWith("error: ") || thrownError.test(line));
  return explain(at < 0 ? [] : log.slice(at));
}
