import type { Collector } from "../../contract/output.ts";
import { testSummary } from "../../output/counts.ts";
import { blockAfter, matches } from "../../output/lines.ts";
import { type FailedProgram, reportProgram } from "./programs.ts";

const resultLine = /^ {0,9}\d+\/\d+ Test {1,9}#(\d+): (.{1,500}?) \.{1,500}(?!\.)(.{1,200})$/;
const listedLine = /^\t {0,9}(\d+) - (.{1,500}) \(([A-Z][\w ]*)\)(?:\s.*)?$/;
const closingLine = /^\d+% tests passed(?:, (\d+) tests? failed)? out of (\d+)$/;
const nextPart = /^ {0,9}(?:Start +\d+:|\d+\/\d+ Test |\d+% tests passed)/;

function endingOf(status: string): FailedProgram["ending"] | undefined {
  if (/^ *Passed|Skipped|Disabled/.test(status)) return undefined;
  if (status.includes("Timeout")) return "timeout";
  if (status.includes("Not Run")) return "not run";
  if (status.includes("aborted")) return "aborted";
  return status.includes("Failed") ? "failed" : "crashed";
}

/** With `--verbose`, every line of a test starts with the test's number. */
function verboseLogs(lines: readonly string[]): Map<string, { at: number; text: string }[]> {
  const logs = new Map<string, { at: number; text: string }[]>();
  for (const [at, number = "", text = ""] of matches(lines, /^(\d+):(?: (.*))?$/)) {
    if (!logs.has(number)) logs.set(number, []);
    logs.get(number)?.push({ at, text });
  }
  return logs;
}

function readTests(lines: readonly string[], found: Collector): boolean {
  const [results, listed] = [[...matches(lines, resultLine)], [...matches(lines, listedLine)]];
  const logs = results.length > 0 ? verboseLogs(lines) : undefined;
  for (const [at, number = "", name = "", status = ""] of results) {
    const [ending, verbose] = [endingOf(status), logs?.get(number)];
    const log = () => verbose?.map(({ text }) => text) ?? blockAfter(lines, at, nextPart, lines.length);
    if (ending) reportProgram({ at, name, ending, log: log() }, found);
    else for (const line of verbose ?? []) found.passingLog(line.at);
  }
  // The closing list is all that is left of an output whose start was cut off.
  const known = new Set(results.map(([, number]) => number));
  for (const [at, number, name = "", status = ""] of listed) {
    const ending = endingOf(status);
    if (ending && !known.has(number)) reportProgram({ at, name, ending, log: [] }, found);
  }
  return results.length + listed.length > 0;
}

/** Returns whether the lines are CTest's. */
export function readCtest(lines: readonly string[], found: Collector): boolean {
  for (const [at, failures = "0", total = ""] of matches(lines, closingLine)) {
    const listed = blockAfter(lines, at, closingLine, lines.length);
    const [skipped = 0, disabled = 0] = ["(Skipped)", "(Disabled)"].map(
      (mark) => listed.filter((line) => line.includes(mark)).length,
    );
    const failed = Number(failures);
    const counts = { passed: Math.max(0, Number(total) - failed - skipped), failed, skipped: skipped + disabled };
    found.summary(at, testSummary("ctest", { complete: true, ...counts, otherCounts: [Number(total)] }));
  }
  for (const [at] of matches(lines, /^No tests were found!!!$/)) {
    found.summary(at, testSummary("ctest", { complete: true, passed: 0, failed: 0, skipped: 0 }));
  }
  return readTests(lines, found);
}
