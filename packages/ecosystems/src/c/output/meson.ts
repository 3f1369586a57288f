import type { Collector } from "../../contract/output.ts";
import { labelledCountsIn, testSummary } from "../../output/counts.ts";
import { blockAfter, matches } from "../../output/lines.ts";
import { type FailedProgram, reportProgram } from "./programs.ts";

const resultLine =
  /^ {0,9}(\d+\/\d+) (\S(?:.{0,500}?\S)?) {1,500}(OK|FAIL|SKIP|ERROR|TIMEOUT|EXPECTEDFAIL|UNEXPECTEDPASS) {1,20}[\d.]+s(.*)$/;
const nextPart = /^ {0,9}\d+\/\d+ \S|^Summary of Failures:|^Ok: +\d/;

/** Before the name stand the project and the suites, as `shop:unit / name` or, in later versions, `unit - shop:name`. */
const nameIn = (label: string) =>
  /^\S+ \/ (.+)$/.exec(label)?.[1] ?? /^(?:\S+ - )?[^\s:]+:(.+)$/.exec(label)?.[1] ?? label;

function endingOf(status: string, details: string): FailedProgram["ending"] | undefined {
  if (["OK", "SKIP", "EXPECTEDFAIL"].includes(status)) return undefined;
  if (status === "TIMEOUT") return "timeout";
  return details.includes("SIGABRT") ? "aborted" : details.includes("signal") ? "crashed" : "failed";
}

/** Returns whether the lines are those of `meson test`. */
export function readMeson(lines: readonly string[], found: Collector): boolean {
  const seen = new Set<string>();
  for (const [at, number = "", label = "", status = "", details = ""] of matches(lines, resultLine)) {
    const ending = endingOf(status, details);
    // The failures are listed again at the end.
    if (ending && !seen.has(number + label)) {
      const log = blockAfter(lines, at, nextPart, lines.length).filter((line) => !line.startsWith(">>> "));
      reportProgram({ at, name: nameIn(label), ending, log }, found);
    }
    seen.add(number + label);
  }
  for (const [at] of matches(lines, /^Ok: {2,}\d+$/)) {
    const rows = [lines[at], ...blockAfter(lines, at, /^(?![A-Z][A-Za-z ]*: +\d)/, 8)];
    const count = labelledCountsIn(rows.join("\n").replace("Expected Fail", "Expected"));
    const counts = {
      passed: count("ok", "expected"),
      failed: count("fail", "pass", "timeout"),
      skipped: count("skipped"),
    };
    // The rows of failures come after that of successes, so only the last line shows that none was cut off.
    const isWhole = lines[at + rows.length + 1]?.startsWith("Full log written") ?? false;
    if (isWhole || counts.failed > 0) found.summary(at, testSummary("meson", { complete: true, ...counts }));
  }
  for (const [at] of matches(lines, /^No (?:suitable )?tests defined\.$/))
    found.summary(at, testSummary("meson", { complete: true, passed: 0, failed: 0, skipped: 0 }));
  return seen.size > 0;
}
