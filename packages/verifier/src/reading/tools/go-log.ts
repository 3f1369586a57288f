import type { Failure } from "@crossexamine/core";
import { twoLines } from "../explain.ts";
import { blockAfter, capture, matches } from "../lines.ts";

const logEntry = /^\s+(\S+\.go):\d+:(?: (.*))?$/;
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

  // t.Log and t.Error look alike, and what failed the test usually comes last.
  const texts = entries.slice(-MAX_ENTRIES).map(([at, , text = ""]) => {
    const continuation = blockAfter(log, at, /^\s+\S+\.go:\d+:|^ {0,4}\S/, 12);
    return [text, ...continuation].join(" ").trim();
  });
  const message = twoLines(texts[0] ?? "", texts.slice(1));
  return { file, message, cause: isPassedOnError(texts.at(-1) ?? "") ? "error" : "assertion" };
}

/** Go has no assertions. A message that only hands on an error, as `t.Fatal(err)` does, compares nothing. */
function isPassedOnError(text: string): boolean {
  if (/unexpected error|(?:want|expected) (?:no error|nil)/i.test(text)) return true;
  return (
    !/\b(?:want|got|expect|should|must)/i.test(text) && /\b(?:err|fail|cannot|could not|unable)|\w: \w/i.test(text)
  );
}

const outputEvent = /^\{.*"Action":"(?:build-)?output".*"Output":("(?:[^"\\]|\\.)*")/;

/** Replaces each event of `go test -json` by the line that it carries. */
export function unwrapEvents(lines: readonly string[]): readonly string[] {
  return lines.map((line) => {
    const quoted = outputEvent.exec(line)?.[1];
    if (quoted === undefined) return line;
    try {
      return String(JSON.parse(quoted)).trimEnd();
    } catch {
      return line;
    }
  });
}
