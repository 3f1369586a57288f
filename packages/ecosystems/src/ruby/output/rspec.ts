import type { Collector, ToolReader } from "../../contract/output.ts";
import { countsIn, testSummary } from "../../output/counts.ts";
import { type Explanation, twoLines } from "../../output/explain.ts";
import { blockAfter, capture, indentOf, matches } from "../../output/lines.ts";
import { explainException } from "./exceptions.ts";

const closingLine = /^(\d+ examples?, \d+ failures?(?:, \d+ pending)?(?:, \d+ errors? occurred outside of examples)?)$/;
const failureHeading = /^ {2}\d+\) (.+?)(?: FIXED)?$/;
const failureStart = /^ {5,9}(?:Failure\/Error:|Got \d+ (?:failure|other error)|Expected pending )/;
const listedExample = /^rspec '?(\S+?\.rb)(?::\d+|\[[\d:]+\])'? # (.+)$/;
const outsideExamples =
  /^(?:An error occurred (?:while loading (\S+)|in an? `(\w+\(:\w+\))` hook)\.|While loading (\S+) a `raise \w+` occurred, .*)$/;

/** SimpleCov fails the run after the summary. */
export const missesCoverage = (after: readonly string[]): boolean =>
  after.some((line) => line.startsWith("SimpleCov failed"));

export const readRspec: ToolReader = (lines, found) => {
  for (const [at, counts = ""] of matches(lines, closingLine)) {
    const count = countsIn(counts);
    const [total, failed, skipped] = [count("example", "examples"), count("failure", "failures"), count("pending")];
    const run = { complete: true, passed: total - failed - skipped, failed, skipped, otherCounts: [total] };
    const broken = missesCoverage(blockAfter(lines, at, closingLine)) || count("error", "errors") > 0;
    found.summary(at, testSummary("rspec", { ...run, broken }));
  }
  readFailures(lines, found);
  for (const [at, file, hook, required] of matches(lines, outsideExamples)) {
    const explained = explainFailure(blockAfter(lines, at, /^# |^No examples found|^Finished in /));
    found.failure(at, { name: file ?? required ?? `${hook} hook`, file: file ?? required, ...explained });
  }
};

/** RSpec words an example without a title from its values or its line, which differ from run to run. */
const steady = (name: string) => name.replace(/:0x[\da-f]{8,16}\b/g, "").replace(/(example at \S{1,300}):\d+$/, "$1");

function readFailures(lines: readonly string[], found: Collector): void {
  // This list ends the run, so `tail` keeps it. It names the spec even where the stack shows only shared code.
  const listed = [...matches(lines, listedExample)];
  const fileOf = new Map(listed.map(([, file, name]) => [name, file]));
  const explained = new Set<string>();
  for (const [at, name = ""] of matches(lines, failureHeading)) {
    if (!failureStart.test(lines[at + 1] ?? "")) continue;
    const block = blockAfter(lines, at, /^ {0,2}\S/);
    const file = capture(block, /^ +# (\S+_spec\.rb):\d+/) ?? fileOf.get(name);
    found.failure(at, { name: steady(name), file, ...explainFailure(block) });
    if (block[0]?.includes("Failure/Error: ")) found.source(at + 1);
    explained.add(steady(name));
  }
  for (const [at, file, name = ""] of listed) {
    if (!explained.has(steady(name))) found.failure(at, { name: steady(name), file, message: "", cause: "unknown" });
  }
}

/** Explains the first failure in a block, which starts by quoting the source of the failing statement. */
function explainFailure(block: readonly string[]): Explanation {
  const quote = block.findIndex((line) => line.includes("Failure/Error:"));
  const isLong = block[quote]?.endsWith("Failure/Error:");
  const rest = block.slice(isLong ? block.indexOf("", quote) + 1 || block.length : quote + 1);
  const stack = rest.findIndex((line) => /^\s*# \S+:\d+|^\s*Shared Example Group: /.test(line));
  const body = rest
    .slice(0, stack === -1 ? undefined : stack)
    .filter((line) => !/^\s*(?:\(compared using|$)/.test(line));
  const [headline = "", ...details] = body;
  // RSpec names the class of any exception but its own, and indents the message below it.
  const isException = /^\s*[A-Z][\w:]*:$/.test(headline) && indentOf(details[0] ?? "") > indentOf(headline);
  if (isException) return explainException(body);
  return { message: twoLines(headline.trim(), details.slice(0, 2)), cause: headline ? "assertion" : "unknown" };
}
