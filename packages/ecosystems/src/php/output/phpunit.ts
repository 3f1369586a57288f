import type { Collector, ToolReader } from "../../contract/output.ts";
import { labelledCountsIn, statement, testSummary } from "../../output/counts.ts";
import { type Explanation, explain } from "../../output/explain.ts";
import { blockAfter, matches } from "../../output/lines.ts";

/** The values of a data set follow its name. They may differ from run to run. */
const failureHeading =
  /^\d+\) ([\w\\]+(?:::\w+(?:(?: with data set |(?=#)|@)(?:#\d+|"[^"]*"|.*?(?= with data|$)))?)?)(?: (?:with data )?\(.*)?$/;
const position = /^(\S+\.php):\d+$/;
const timeLimit = /^(?:This test was |Execution )aborted after|Maximum execution time/;

export const readPhpunit: ToolReader = (lines, found) => {
  for (const [at, tests, assertions] of matches(lines, /^OK \((\d+) tests?, (\d+) assertions?\)$/)) {
    const run = { complete: true, passed: Number(tests), failed: 0, skipped: 0, otherCounts: [Number(assertions)] };
    found.summary(at, testSummary("phpunit", run));
  }
  for (const [at, counts = ""] of matches(lines, /^(Tests: \d+, Assertions: \d+.*)\.$/)) {
    const count = labelledCountsIn(counts);
    const [failed, skipped] = [count("failures", "errors"), count("skipped", "incomplete")];
    const run = { complete: true, passed: Math.max(0, count("tests") - failed - skipped), failed, skipped };
    found.summary(at, testSummary("phpunit", { ...run, otherCounts: [count("tests"), count("assertions")] }));
  }
  for (const [at] of matches(lines, /^No tests executed!$/)) found.summary(at, statement("phpunit", "test", "empty"));
  readFailures(lines, found);
};

function readFailures(lines: readonly string[], found: Collector): void {
  let listing: string | undefined;
  for (const [at, line] of lines.entries()) {
    // Skipped and risky tests, warnings and deprecations are listed in the same form.
    listing = /^(?:There (?:was|were) \d+|\d+ tests? triggered \d+) (.*):$/.exec(line)?.[1] ?? listing;
    const name = failureHeading.exec(line)?.[1];
    const isListed = listing === undefined ? name?.includes("::") : /^(?:failure|(?:PHPUnit )?error)/.test(listing);
    if (name === undefined || !isListed) continue;
    const files = blockAfter(lines, at, /^\d+\) |^--$/).flatMap((each) => position.exec(each)?.[1] ?? []);
    const ownFile = `/${name.split("::")[0]?.split("\\").at(-1)}.php`;
    const file = files.find((path) => path.endsWith(ownFile)) ?? files.findLast((path) => !path.includes("/vendor/"));
    const block = blockAfter(lines, at, /^\S+\.php:\d+$|^\d+\) |^--$|^(?:FAILURES|ERRORS)!$/);
    found.failure(at, { name, file, ...explainFault(block, listing?.startsWith("failure") ?? false) });
  }
}

/** An assertion may start with the test's own words, so only the runner's heading tells what it is. */
export function explainFault(block: readonly string[], isAssertion: boolean): Explanation {
  const { message, cause } = explain(block.filter((line) => line !== "@@ @@"));
  if (timeLimit.test(message)) return { message, cause: "timeout" };
  return { message, cause: isAssertion ? "assertion" : cause };
}
