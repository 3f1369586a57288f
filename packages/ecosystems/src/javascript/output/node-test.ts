import type { Summary } from "@crossexamine/core";
import type { ToolReader } from "../../contract/output.ts";
import { statement, testSummary } from "../../output/counts.ts";
import { blockAfter, matches } from "../../output/lines.ts";

const countLine = /^[#ℹ] (tests|suites|pass|fail|cancelled|skipped|todo|duration_ms) +(\d+)(?:\.\d+)?$/;
const order = ["tests", "suites", "pass", "fail", "cancelled", "skipped", "todo", "duration_ms"];

/** A suite whose hook throws fails the run without adding to any count. */
const failedAtTopLevel = /^not ok \d+ (?!.*# TODO)|^✖ \S.* \([\d.]+ms\)$/;
const failedAfterwards = /^✖ failing tests:|^[#ℹ] Error: [\d.]+% \w+ coverage does not meet/;

/** The closing counts of node:test, which its TAP and spec reporters print alike. */
export const readNodeTest: ToolReader = (lines, found) => {
  let previousEnd = 0;
  for (const { end, counts } of countBlocks(lines)) {
    const broken =
      lines.slice(previousEnd, end).some((line) => failedAtTopLevel.test(line)) ||
      blockAfter(lines, end, /^TAP version|^[#ℹ] tests /, 3).some((line) => failedAfterwards.test(line));
    const summary = summarise(counts, broken && counts.size > 1);
    if (summary) found.summary(end, summary);
    previousEnd = end + 1 + blockAfter(lines, end, /^TAP version|^> |^✔|^▶|^[#ℹ] \w+ +\d/, Infinity).length;
  }
};

function countBlocks(lines: readonly string[]) {
  const blocks: { end: number; rank: number; counts: Map<string, number> }[] = [];
  for (const [at, label = "", figure] of matches(lines, countLine)) {
    const rank = order.indexOf(label);
    const last = blocks.at(-1);
    if (last && last.end === at - 1 && last.rank < rank) Object.assign(last, { end: at, rank });
    else blocks.push({ end: at, rank, counts: new Map() });
    blocks.at(-1)?.counts.set(label, Number(figure));
  }
  return blocks;
}

function summarise(counts: Map<string, number>, broken: boolean): Summary | undefined {
  const count = (label: string) => counts.get(label) ?? 0;
  const failed = count("fail") + count("cancelled");
  if (!counts.has("pass"))
    return failed > 0 ? { ...statement("node:test", "test", "failed", false), failed } : undefined;

  const skipped = count("skipped") + count("todo");
  const accountedFor = counts.has("cancelled") || counts.get("tests") === count("pass") + skipped + failed;
  const complete = counts.has("fail") && accountedFor;
  if (!complete && count("pass") + failed === 0) return undefined;
  const otherCounts = [count("tests"), count("suites")];
  return testSummary("node:test", { complete, passed: count("pass"), failed, skipped, broken, otherCounts });
}
