import type { Failure } from "@crossexamine/core";
import type { Collector, ToolReader } from "../../contract/output.ts";
import { countsIn, testSummary } from "../../output/counts.ts";
import { causeOf, explain, thrownError } from "../../output/explain.ts";
import { blockAfter, blockBefore, capture, matches, pattern } from "../../output/lines.ts";

const firstCount = /\d+ (?:passed|failed|skipped|deselected|xfailed|xpassed|warnings?|errors?)/;
const tally = new RegExp(`(no tests ran|${firstCount.source}(?:, \\d+ [a-z ]+)*)`);
const closingLine = pattern(/^(?:=+ )?/, tally, / in \d+\.\d+(?:s| seconds)(?: \([\d:]+\))?(?: =+)?$/);
const stopped =
  /^!+ .*(?:Interrupt|Exit|stopping after).* !+$|^INTERNALERROR>|^ERROR: (?:file or directory )?not found/;
const belowThreshold = /^FAIL Required test coverage/;
const sectionHeading = /^_+ (\S*[^\s_].*?) _+$/;
const sectionEnd = /^_+ \S*[^\s_].* _+$|^[=-]{3,} .+ [=-]{3,}$/;
const quotedSource = /^[ >] {3}/;
const shortEntry = /^(?:FAILED|ERROR) (\S+\.py)(?:::([^\s[]+(?:\[.*?\])?))?(?: - (.*))?$/;

export const readPytest: ToolReader = (lines, found) => {
  for (const [at, counts = ""] of matches(lines, closingLine)) {
    const count = countsIn(counts);
    const run = blockBefore(lines, at, closingLine, Infinity);
    const summary = testSummary("pytest", {
      complete: !reportGoesOn(lines, at),
      passed: count("passed"),
      failed: count("failed"),
      skipped: count("skipped", "xfailed"),
      broken: count("error", "errors") > 0 || run.some((line) => stopped.test(line) || belowThreshold.test(line)),
      otherCounts: [
        count("passed", "xpassed", "xfailed"),
        count("passed", "failed", "skipped", "xpassed", "xfailed"),
        count("passed", "failed", "skipped", "xpassed", "xfailed", "deselected"),
        count("passed", "subtests"),
      ],
    });
    found.summary(at, summary);
  }
  for (const [at] of matches(lines, belowThreshold)) {
    found.failure(at, { name: "coverage threshold", message: lines[at] ?? "", cause: "error" });
  }
  readFailures(lines, found);
};

/** A closing line in the middle of a report was printed by a test, in captured output whose heading was cut off. */
function reportGoesOn(lines: readonly string[], at: number): boolean {
  const next = blockAfter(lines, at, closingLine).find((line) => sectionEnd.test(line));
  return next !== undefined && /^_| Captured | short test summary /.test(next);
}

/** The short list has each test's full id but cuts its message to the terminal's width; the sections have the rest. */
function readFailures(lines: readonly string[], found: Collector): void {
  const sections = new Map<string, { at: number; failure: Failure }[]>();
  for (const [at, heading = ""] of matches(lines, sectionHeading)) {
    const title = heading.replace(/^ERROR (?:at \w+ of|collecting) /, "");
    const section = blockAfter(lines, at, sectionEnd, Infinity);
    const failure = readSection(title, section);
    if (!failure) continue;
    for (const [index, line] of section.entries()) if (quotedSource.test(line)) found.source(at + 1 + index);
    const namesakes = sections.get(title) ?? [];
    sections.set(title, namesakes);
    namesakes.push({ at, failure });
  }
  for (const namesakes of sections.values()) namesakes.reverse();

  for (const [at, file = "", test, short = ""] of matches(lines, shortEntry)) {
    const detailed = sections.get(test?.replaceAll("::", ".") ?? file)?.pop()?.failure;
    const message = detailed?.message ?? withoutType(short);
    found.failure(at, {
      name: test ? `${file}::${test}` : file,
      file,
      message,
      cause: detailed?.cause ?? causeOf(short),
    });
  }
  for (const { at, failure } of [...sections.values()].flat()) found.failure(at, failure);
}

function readSection(title: string, section: readonly string[]): Failure | undefined {
  // With chained exceptions the last one is what failed the test.
  const last = section.findLastIndex((line) => /^E(?: |$)/.test(line));
  if (last < 0) return undefined;
  const error = blockBefore(section, last + 1, /^(?!E(?: |$))/).map((line) => line.slice(1));
  const start = /^\s*assert /.test(error[0] ?? "") ? 0 : error.findIndex((line) => thrownError.test(line));
  const { message, cause } = explain(
    error.slice(Math.max(start, 0)).filter((line) => !/^\s*\+ +(?:where|and) /.test(line)),
  );
  const file = capture(section, /^(\S+\.py):\d+:/);
  const name = file && !title.endsWith(".py") ? `${file}::${title.replace(/^(\w+)\./, "$1::")}` : title;
  return { name, file, message: withoutType(message), cause };
}

/** pytest prints the type of a rewritten assertion in some places only. */
function withoutType(message: string): string {
  return message.replace(/^AssertionError: (?=assert )/, "");
}
