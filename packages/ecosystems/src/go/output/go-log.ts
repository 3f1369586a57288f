import type { Failure } from "@crossexamine/core";
import { twoLines } from "../../output/explain.ts";
import { anyOf, blockAfter, capture, matches } from "../../output/lines.ts";

const logEntry = /^\s+(\S+\.go):\d+:(?: (.*))?$/;
const comparison = /\b(?:want|got|expect|should|must|mismatch)|!=|\) = /i;
const unwantedError = anyOf(
  /unexpected error|(?:want|expected) (?:no error|nil)|wanterr:? false|succe(?:ed|ss), got/,
  /^[^:]*(?:failed|error): |^(?:failed|unable) to /,
);
const MAX_ENTRIES = 3;

/** Why a Go test failed, from what it logged. */
export function explainGoLog(log: readonly string[]): Omit<Failure, "name"> {
  const panic = capture(log, /^((?:panic|fatal error): .*?)(?: \[recovered.*\])?$/);
  if (panic) return { message: panic, cause: panic.includes("test timed out") ? "timeout" : "crash" };

  const entries = [...matches(log, logEntry)];
  const file = entries.at(-1)?.[1];
  if (file === undefined) return { message: "", cause: "unknown" };

  const testify = log.findIndex((line) => /^\s+Error:\s/.test(line));
  if (testify >= 0) {
    const headline = (log[testify] ?? "").replace("Error:", "").trim();
    const details = blockAfter(log, testify, /^\s+(?:Test|Messages|Diff):|^$/, 4);
    return {
      file,
      message: twoLines(headline, details),
      cause: /unexpected error/.test(headline) ? "error" : "assertion",
    };
  }

  const texts = entries.map(([at, , text = ""]) => {
    const continuation = blockAfter(log, at, /^\s+\S+\.go:\d+:|^ {0,4}\S/, 12);
    return [text, ...continuation].join(" ").trim();
  });
  // t.Log and t.Error look alike. Complaints are told by their words; failing that, the last entry ended the test.
  const complaints = texts.filter((text) => comparison.test(text) || /\b(?:err|fail)/i.test(text));
  const [first = "", ...rest] = complaints.length > 0 ? complaints.slice(0, MAX_ENTRIES) : texts.slice(-1);
  return { file, message: twoLines(first, rest), cause: causeOf(first) };
}

/** Go has no assertions. A message that only hands on an error, as `t.Fatal(err)` does, compares nothing. */
function causeOf(text: string): Failure["cause"] {
  if (/timed out|deadline exceeded/i.test(text)) return "timeout";
  return comparison.test(text) && !unwantedError.test(text.toLowerCase()) ? "assertion" : "error";
}
