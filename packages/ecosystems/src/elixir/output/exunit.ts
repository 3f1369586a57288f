import type { ToolReader } from "../../contract/output.ts";
import { countsIn, testSummary } from "../../output/counts.ts";
import { type Explanation, twoLines } from "../../output/explain.ts";
import { blockAfter, capture, matches } from "../../output/lines.ts";

/** Elixir 1.20 starts this line with "Result". */
const closingLine = /^((?:\d+ [a-z]+, ){0,6}\d+ failures?\b.{0,80}|Result: \d.{0,200})$/;
/** RSpec writes this line too, with words in the brackets. */
const finished = /^Finished in [\d.]+ seconds(?: \(\d|$)/;
const failsAfterwards = /^Coverage test failed, threshold not met|^ERROR! Test suite aborted|^FAILED: Expected minimum/;

function countsOf(line: string) {
  const count = countsIn(line.replace(/\([^()]*\)/g, ""));
  const [skipped, invalid] = [count("skipped"), count("invalid")];
  const [, passed, ran = passed] = /^Result: (\d+)(?:\/(\d+))?/.exec(line) ?? [];
  if (passed !== undefined) return { passed: Number(passed), failed: Number(ran) - Number(passed), skipped, invalid };
  const byType = line.split(/\d+ failure/)[0]?.match(/\d+/g) ?? [];
  const [total, failed] = [byType.reduce((sum, each) => sum + Number(each), 0), count("failure", "failures")];
  // Since Elixir 1.19 the excluded ones stand in brackets, and are no part of the total.
  const others = failed + skipped + invalid + count("excluded");
  return { passed: Math.max(total - others, 0), failed, skipped, invalid, otherCounts: [total, ...byType.map(Number)] };
}

const testHeading = /^ {0,2}\d+\) ([a-z]+ .+) \(([A-Z][\w.]*)\)$/;
const moduleHeading = /^ {0,2}\d+\) ([A-Z][\w.]*): failure on setup_all callback/;
const blockEnd = /^ {0,3}\S/;

export const readExUnit: ToolReader = (lines, found) => {
  for (const [at, line = ""] of matches(lines, closingLine)) {
    // Other runners count in the same words.
    const before = lines.slice(Math.max(at - 40, 0), at);
    if (!before.some((each) => finished.test(each)) && !/\d doctests?\b/.test(line)) continue;
    const { invalid, ...counts } = countsOf(line);
    const broken = invalid > 0 || blockAfter(lines, at, closingLine, 2000).some((each) => failsAfterwards.test(each));
    const complete = !before.some((each) => each.includes("--max-failures reached"));
    found.summary(at, testSummary("exunit", { ...counts, complete, broken }));
  }
  for (const [at, title = "", module] of matches(lines, testHeading)) {
    const block = blockAfter(lines, at, blockEnd);
    const place = block.findIndex((line) => /^ {5}\S+\.exs?:\d+$/.test(line));
    if (place === -1) continue;
    // A doctest's number changes when another is added before it.
    const own = title.startsWith("doctest ") ? title.replace(/ \(\d+\)$/, "") : title.replace(/^test /, "");
    const file = block[place]?.trim().replace(/:\d+$/, "");
    found.failure(at, { name: `${module} > ${own}`, file, ...explain(block.slice(place + 1)) });
    for (const [quote] of matches(block, /^ {5}code: /)) found.source(at + 1 + quote);
  }
  for (const [at, name = ""] of matches(lines, moduleHeading)) {
    const block = blockAfter(lines, at, blockEnd);
    found.failure(at, { name, file: capture(block, /^ +(\S+_test\.exs):\d+/), ...explain(block) });
  }
};

function explain(block: readonly string[]): Explanation {
  const end = block.findIndex((line) => /^ {5}(?:stacktrace:|The following output was logged)/.test(line));
  const body = block.slice(0, end === -1 ? undefined : end).map((line) => line.trim());
  const [first = "", ...details] = body.filter(Boolean);
  const headline = first.replace(/#PID<[\d.]+>/g, "#PID");
  if (headline.startsWith("** (ExUnit.TimeoutError)")) return { message: headline.slice(3), cause: "timeout" };
  if (headline.startsWith("** (")) {
    const inner = details.filter((line) => line.startsWith("** (")).slice(0, 1);
    return { message: twoLines(headline.slice(3), inner), cause: "error" };
  }
  const values = details.filter((line) => /^(?:left|right): /.test(line));
  const shown = values.length > 0 ? values : details.filter((line) => line.startsWith("code: "));
  return { message: twoLines(headline, shown), cause: headline ? "assertion" : "unknown" };
}
