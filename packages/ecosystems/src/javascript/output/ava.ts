import type { Collector, ToolReader } from "../../contract/output.ts";
import { testSummary } from "../../output/counts.ts";
import { type Explanation, explain, explainThrown } from "../../output/explain.ts";
import { blockAfter, blockBefore, capture, matches } from "../../output/lines.ts";

const rule = /^ {2}─$/;
const countLine = /^ {2}\d+ (?:tests? \w+|hooks? failed|known failures?|uncaught exceptions?|unhandled rejections?)/;
const trouble = /^ {2}(?:✘ |Uncaught exception in |Unhandled rejection in |\d+ (?:hooks? failed|uncaught|unhandled))/;

export const readAva: ToolReader = (lines, found) => {
  let runStart = 0;
  for (const [at] of matches(lines, rule)) {
    const counts = blockAfter(lines, at + 1, /^$/).filter((line) => countLine.test(line));
    if (counts.length === 0) continue;
    const run = lines.slice(runStart, at);
    const count = (word: string) => Number(capture(counts, new RegExp(`(\\d+) tests? ${word}`)) ?? 0);
    const [passed, failed, skipped] = [count("passed"), count("failed"), count("skipped") + count("todo")];
    const broken = [...run, ...counts].some((line) => trouble.test(line));
    const summary = testSummary("ava", { complete: true, passed, failed, skipped, broken });
    // When any test fails, AVA does not count those that passed.
    found.summary(at, failed > 0 ? { ...summary, passed: undefined } : summary);
    runStart = at + counts.length + 2;
  }

  for (const [at, file = ""] of matches(lines, /^ {2}(?:Uncaught exception|Unhandled rejection) in (\S+)$/)) {
    const block = blockAfter(lines, at, rule);
    found.failure(at, { name: file, file, ...(explainThrown(block) ?? explain(block)) });
  }
  readFailedTests(lines, found);
};

/** The list's entries run a title and a message together, so each title is taken from the heading of its details. */
function readFailedTests(lines: readonly string[], found: Collector): void {
  const entries = [...matches(lines, /^ {2}✘ \[fail\]: (.+)$/)].map(([, entry = ""]) => `${entry} `);
  if (entries.length === 0) return;
  const firstWords = new Set(entries.map((entry) => entry.split(" ", 1)[0]));
  for (const [at, name = ""] of matches(lines, /^ {2}(\S.*)$/)) {
    const gap = blockBefore(lines, at, /\S/, 3).length;
    const isHeading = gap === 3 || (gap === 1 && rule.test(lines[at - 2] ?? ""));
    if (!isHeading || !firstWords.has(name.split(" ", 1)[0])) continue;
    const block = blockAfter(lines, at, /^ {2}(?:› |─$)|^\s+at /);
    found.failure(at, { name, file: capture(block, /^ {2}(\S+):\d+$/), ...explainFailure(block) });
  }
}

function explainFailure(block: readonly string[]): Explanation {
  if (block.some((line) => /^ {2}(?:Error thrown in|Rejected promise returned by)/.test(line))) {
    return explainThrown(block) ?? { message: "Error thrown in test", cause: "error" };
  }
  return { message: explain(block.filter((line) => !/^ +\d+:|^ {2}\S+:\d+$/.test(line))).message, cause: "assertion" };
}
