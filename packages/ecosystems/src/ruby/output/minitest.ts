import type { ToolReader } from "../../contract/output.ts";
import { countsIn, testSummary } from "../../output/counts.ts";
import { twoLines } from "../../output/explain.ts";
import { blockAfter, capture, matches } from "../../output/lines.ts";
import { explainException } from "./exceptions.ts";
import { missesCoverage } from "./rspec.ts";

const closingLine = /^(\d+ (?:runs|tests), \d+ assertions, \d+ failures, \d+ errors, \d+ skips)$/;
/** Rails leaves the number out. */
const heading = /^(?: +\d+\) )?(Failure|Error):$/;
const testLine = /^(.{1,300}?#test_.{1,500}?)(?: \[(\S{1,300}):\d+\])?:$/;
/** The progress bar of minitest-reporters names a test, and then its time. */
const reported = /(?:^|[ =|])(FAIL|ERROR)(?:\["test_.{1,900}\]| (\S.{0,300}#test_.{1,500}) \([\d.]{1,20}s\))$/;
const frame = /^ {4,12}(\S+):\d+:in /;
const rerun = /^(?:bin\/)?rails test (\S+):\d+$/;

function explain(word: string, block: readonly string[]) {
  const stack = block.findIndex((line) => frame.test(line));
  const body = block.slice(0, stack === -1 ? undefined : stack).map((line) => line.trim());
  if (/^e/i.test(word)) return explainException(body.map((line) => line.replace(/^Minitest::UnexpectedError: +/, "")));
  const [headline = "", ...details] = body.filter((line) => !/^(?:--- expected|\+\+\+ actual|@@ .*|)$/.test(line));
  return { message: twoLines(headline, details.slice(0, 2)), cause: "assertion" as const };
}

const testFileIn = (block: readonly string[]) =>
  block
    .flatMap((line) => frame.exec(line)?.[1] ?? [])
    .findLast((path) => /_(?:test|spec)\.rb$|\btest_\w+\.rb$/.test(path));

export const readMinitest: ToolReader = (lines, found) => {
  for (const [at, counts = ""] of matches(lines, closingLine)) {
    const count = countsIn(counts);
    const [total, failed, skipped] = [count("runs", "tests"), count("failures", "errors"), count("skips")];
    const broken = missesCoverage(blockAfter(lines, at, closingLine));
    const run = { complete: true, passed: total - failed - skipped, failed, skipped, broken };
    found.summary(at, testSummary("minitest", { ...run, otherCounts: [total, count("assertions")] }));
  }
  const nextPart =
    /^(?: +\d+\) )?(?:Failure|Error|Skipped):$|^\d+ (?:runs|tests), |^Finished in |(?:FAIL|ERROR)(?:\["| \S)|^={9}/;
  for (const [at, word = ""] of matches(lines, heading)) {
    const [, name, file] = testLine.exec(lines[at + 1] ?? "") ?? [];
    if (name === undefined) continue;
    const block = blockAfter(lines, at + 1, nextPart);
    const own = blockAfter(lines, at + 1, word === "Failure" ? /^$/ : rerun, block.length);
    found.failure(at, { name, file: file ?? testFileIn(own) ?? capture(block, rerun), ...explain(word, own) });
  }
  for (const [at, word = "", own] of matches(lines, reported)) {
    // Older versions name the test on the next line, as `test_adds#CartTest`.
    const [, method, type] = /^ (test_.+)#(.+) \([\d.]+s\)$/.exec(lines[at + 1] ?? "") ?? [];
    const name = own ?? (method && `${type}#${method}`);
    const block = blockAfter(lines, own ? at : at + 1, nextPart);
    if (name) found.failure(at, { name, file: testFileIn(block), ...explain(word, block) });
  }
};
