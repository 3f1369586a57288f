// What the test frameworks print from inside one program.
import type { Summary } from "@crossexamine/core";
import { countsIn, testSummary } from "../../output/counts.ts";
import { blockAfter, matches } from "../../output/lines.ts";
import { withoutWayUp } from "./diagnostics.ts";

/** One check that failed, or one exception. A test may have several. */
export interface Fault {
  /** The index of the line that shows it. */
  at: number;
  test: string;
  message: string;
  isException?: boolean;
  file?: string;
  line?: number;
}

const placeOf = (file?: string, line?: string) => (file ? { file: withoutWayUp(file), line: Number(line) } : {});
const textOf = (lines: string[]) => lines.map((line) => line.trim()).join("\n");

function googleTest(lines: readonly string[]): Fault[] {
  const faults: Fault[] = [];
  let test: string | undefined;
  for (const [at, text] of lines.entries()) {
    const [, state, name = ""] = /^\[ +(RUN|OK|FAILED|SKIPPED) +\] ([\w/]+\.[\w/]+)/.exec(text) ?? [];
    if (state === "FAILED" && !faults.some((fault) => fault.test === name))
      faults.push({ at, test: name, message: "" });
    if (state) test = state === "RUN" ? name : undefined;
    const [isFailure, file, line] = /^(?:unknown file|(\S.*):(\d+)): Failure$/.exec(text) ?? [];
    if (!isFailure || test === undefined) continue;
    const message = textOf(blockAfter(lines, at, /^$|^\[|: Failure$/, 12));
    faults.push({
      at,
      test,
      message,
      isException: /^(?:Unknown )?C\+\+ exception/.test(message),
      ...placeOf(file, line),
    });
  }
  return faults;
}

const unity = (lines: readonly string[]): Fault[] =>
  [...matches(lines, /^([^\s:]+\.c(?:c|pp)?):(\d+):(\w+):FAIL(?:: ?(.*))?$/)].map(
    ([at, file, line, test = "", message = "Failed"]) => ({ at, test, message, ...placeOf(file, line) }),
  );

/** Catch2 and doctest put a test's name in a heading above its failures. */
function underHeadings(lines: readonly string[]): Fault[] {
  const faults: Fault[] = [];
  let test: string | undefined;
  for (const [at, text] of lines.entries()) {
    const isBelowRule = /^-{79}$/.test(lines[at - 1] ?? "") && !/^\.{79}$/.test(lines[at + 1] ?? "");
    if (isBelowRule) test = blockAfter(lines, at - 1, /^[- ]/, 3).join(" ");
    test = /^TEST CASE: +(\S.*)$/.exec(text)?.[1] ?? test;
    const [isFailure, file, line, start] = /^(\S+\.\w+):(\d+): (?:FAILED:$|(?:FATAL )?ERROR: (.*))/.exec(text) ?? [];
    if (!isFailure || !test) continue;
    const message = textOf([...(start ? [start] : []), ...blockAfter(lines, at, /^$/, 12)]);
    const isException = /unexpected exception|THREW exception|fatal error condition|test case CRASHED/.test(message);
    faults.push({ at, test, message, isException, ...placeOf(file, line) });
  }
  return faults;
}

/** The faults in a program's output, in its order. */
export const faultsIn = (lines: readonly string[]): Fault[] =>
  [googleTest, unity, underHeadings].flatMap((read) => read(lines)).sort((a, b) => a.at - b.at);

/** The lines that say that a test was skipped. */
export const isSkip = (line: string): boolean => /^\[ {2}SKIPPED \] \S+ \(|:\d+:(?:\w+:IGNORE\b| SKIPPED:$)/.test(line);

/** What the C library or a sanitizer says as it ends a program. */
export function lastWordsIn(lines: readonly string[]): { message: string; isAssertion: boolean } | undefined {
  for (const [, assertion, finding] of matches(
    lines,
    /\b(Assertion (?:`.*' failed|failed: .*))|^SUMMARY: (\w+Sanitizer: [a-zA-Z-]*)/,
  ))
    return { message: assertion ?? finding ?? "", isAssertion: assertion !== undefined };
  return undefined;
}

/** The counts with which a program ends, each with its line's index. */
export function* summariesIn(lines: readonly string[]): Generator<[number, Summary]> {
  const summary = (tool: string, total: number, failed: number, skipped: number) =>
    testSummary(tool, {
      complete: true,
      passed: Math.max(0, total - failed - skipped),
      failed,
      skipped,
      otherCounts: [total],
    });
  for (const [at, total] of matches(lines, /^\[={10}\] (\d+) tests? from \d+ test (?:suite|case)s? ran\./)) {
    const closing = blockAfter(lines, at, /^\[={10}\]/, 1000).join("\n");
    const count = (state: string) =>
      Number(new RegExp(`^\\[ {2}${state} +\\] (\\d+) tests?[,.]`, "m").exec(closing)?.[1] ?? 0);
    // The failed tests are listed last, and the output may have been cut before them.
    const failed = closing.includes("PASSED") ? Number(total) - count("PASSED") - count("SKIPPED") : undefined;
    if (failed !== undefined) yield [at, summary("googletest", Number(total), failed, count("SKIPPED"))];
  }
  for (const [at, total, failed, ignored] of matches(lines, /^(\d+) Tests (\d+) Failures (\d+) Ignored$/))
    yield [at, summary("unity", Number(total), Number(failed), Number(ignored))];
  for (const [at, rest = ""] of matches(lines, /^(?:\[doctest\] )?test cases: +\d+ \|(.*)$/)) {
    const count = countsIn(rest.replace(/\b\d+ failed as expected/, ""));
    // doctest's label looks like that of a task, and so may have been taken off.
    const tool = lines[at + 1]?.endsWith("|") ? "doctest" : "catch2";
    yield [at, summary(tool, count("passed", "failed", "skipped"), count("failed"), count("skipped"))];
  }
  for (const [at, total] of matches(lines, /^All tests passed \(\d+ assertions? in (\d+) test cases?\)$/))
    yield [at, summary("catch2", Number(total), 0, 0)];
}
