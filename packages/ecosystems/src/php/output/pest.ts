// Pest and Laravel's `artisan test` share this form of output.
import type { ToolReader } from "../../contract/output.ts";
import { countsIn, statement, testSummary } from "../../output/counts.ts";
import { blockAfter, matches } from "../../output/lines.ts";
import { nameSeparator } from "../../runners/names.ts";
import { explainFault } from "./phpunit.ts";

const closingLine = /^ {2}Tests: {2,4}(\d+ [a-z]+(?:, \d+ [a-z]+)*)(?: \((\d+) assertions?\))?$/;
/** The class of an exception stands at the end of the line, unless it is a failed assertion. */
const heading = /^ {3}FAILED {2}(\S+) > (.*?)(?: {2,200}(\w+))?$/;
const listedTest = /^ {2}⨯ (.*?)(?: {1,200}\d+\.\d+s)?$/;
const position = /^ {2}(?:at |\d+ {1,3})(\S+\.php):[1-9]\d*$/;

export const readPest: ToolReader = (lines, found) => {
  for (const [at, counts = "", assertions = "0"] of matches(lines, closingLine)) {
    const count = countsIn(counts);
    const passed = count("passed", "risky", "warning", "warnings", "deprecated", "notice", "notices");
    const [failed, skipped] = [count("failed"), count("skipped", "todo", "todos", "incomplete", "pending")];
    found.summary(
      at,
      testSummary("pest", { complete: true, passed, failed, skipped, otherCounts: [Number(assertions)] }),
    );
  }
  for (const [at] of matches(lines, /^ {3}INFO {2}No tests found\.$/))
    found.summary(at, statement("pest", "test", "empty"));
  for (const [at] of matches(lines, /^ {3}FAIL {2}Code coverage below expected/))
    found.summary(at, statement("pest", "test", "failed"));
  for (const [at] of matches(lines, /^ {2}[➜ ] {1,6}\d+▕/)) found.source(at);

  const [listed, failures] = [[...matches(lines, listedTest)], [...matches(lines, heading)]];
  for (const [index, [at, className = "", title = "", type]] of failures.entries()) {
    // A heading is cut to the terminal's width. The list above has the same tests in the same order, and in full.
    const whole = title.endsWith("…") && listed.length === failures.length ? listed[index]?.[1] : undefined;
    const block = blockAfter(lines, at, /^ {2}─|^ {2}Tests: /);
    const files = block.flatMap((line) => position.exec(line)?.[1] ?? []).filter((path) => !path.startsWith("vendor/"));
    const [first = "", ...rest] = blockAfter(lines, at, /^ {2}(?:at \S+:\d+$|─|Tests: )/);
    found.failure(at, {
      name: className + nameSeparator + (whole ?? title).replaceAll("`", ""),
      file: files.findLast((path) => path.endsWith(`/${className.split("\\").at(-1)}.php`)),
      ...explainFault([type ? `${type}: ${first.trim()}` : first, ...rest], type === undefined),
    });
  }
};

/** Reads the exception that ended Pest or Laravel before any test. Its class stands above it, between empty lines. */
export const readUncaught: ToolReader = (lines, found) => {
  for (const [at, type = ""] of matches(lines, /^ {3}([A-Z][\w\\]*)$/)) {
    const [message, file, line] = [
      lines[at + 2],
      ...(/^ {2}at (\S+\.php):(\d+)$/.exec(lines[at + 4] ?? "")?.slice(1) ?? []),
    ];
    if (!message || file === undefined) continue;
    const cause = type === "ParseError" ? "compile" : "error";
    found.failure(at, { name: file, file, line: Number(line), message: `${type}: ${message.trim()}`, cause });
  }
};
