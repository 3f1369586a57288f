import type { ToolReader } from "../../contract/output.ts";
import { countsIn, testSummary } from "../../output/counts.ts";
import { blockAfter, matches } from "../../output/lines.ts";
import { explainPanic } from "./cargo-test.ts";

const closingLine = /^(?: {5})?Summary \[ *[\d.]+s\] (\d+)(\/\d+)? tests? run: (.*)$/;
const failedTest = /^ *(FAIL|TIMEOUT|SIG[A-Z]+) \[ *[\d.]+s\] (?:\([ \d/]+\) )?(.+)$/;
const nextEntry = /^ *[A-Z]+ \[[ >]*[\d.]+s\]|^─{5}|^error: test run/;

export const readNextest: ToolReader = (lines, found) => {
  for (const [at, ran, planned, counts = ""] of matches(lines, closingLine)) {
    const count = countsIn(counts);
    const summary = testSummary("nextest", {
      complete: true,
      passed: count("passed"),
      failed: count("failed", "timed", "exec"),
      skipped: count("skipped"),
      broken: planned !== undefined,
      otherCounts: [Number(ran), Number(ran) + count("skipped")],
    });
    found.summary(at, summary);
  }
  for (const [at, status = "", name = ""] of matches(lines, failedTest)) {
    if (status === "FAIL") found.failure(at, { name, ...explainPanic(blockAfter(lines, at, nextEntry)) });
    else found.failure(at, { name, message: status, cause: status === "TIMEOUT" ? "timeout" : "crash" });
  }
};
