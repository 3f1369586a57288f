import type { ToolReader } from "../../contract/output.ts";
import { countsIn, testSummary } from "../../output/counts.ts";
import { twoLines } from "../../output/explain.ts";
import { blockAfter, capture, matches } from "../../output/lines.ts";
import { explainException } from "./exceptions.ts";

const closingLine =
  /^(\d+ tests, \d+ assertions, \d+ failures, \d+ errors, \d+ pendings, \d+ omissions, \d+ notifications)$/;
const heading = /^(Failure|Error): (test[_:].{0,500}?\([\w:]{1,300}[^()]{0,300}\))(?::(?: (.*))?)?$/;
const frame = /^(\S+\.rb):\d+:in /;
const quotedSource = /^ +(?:=> )?\d+: ?/;

/** Reads the test library that comes with Ruby beside minitest. */
export const readTestUnit: ToolReader = (lines, found) => {
  for (const [at, counts = ""] of matches(lines, closingLine)) {
    const count = countsIn(counts);
    const [total, failed, skipped] = [count("tests"), count("failures", "errors"), count("pendings", "omissions")];
    const run = { complete: true, passed: Math.max(0, total - failed - skipped), failed, skipped };
    found.summary(at, testSummary("test-unit", { ...run, otherCounts: [total, count("assertions")] }));
  }
  for (const [at, word, name = "", inline = ""] of matches(lines, heading)) {
    const block = blockAfter(lines, at, /^={20}/);
    const body = [inline, ...block].filter((line) => line.trim() && !frame.test(line) && !quotedSource.test(line));
    const [headline = "", ...details] = body;
    const assertion = { message: twoLines(headline.trim(), details.slice(0, 1)), cause: "assertion" as const };
    const file = capture(block.toReversed(), frame);
    found.failure(at, { name, file, ...(word === "Error" ? explainException(body) : assertion) });
  }
};
