import type { Failure } from "@crossexamine/core";
import type { ToolReader } from "../../contract/output.ts";
import { countsIn, statement, testSummary } from "../../output/counts.ts";
import { twoLines } from "../../output/explain.ts";
import { blockAfter, matches } from "../../output/lines.ts";

const resultLine = /^test result: (ok|FAILED)\. (\d+ passed; \d+ failed; \d+ ignored.*)$/;
const panicLine = /^\s*thread '.*'(?: \(\d+\))? panicked at (\S+?):\d+:\d+:$/;

export const readCargoTest: ToolReader = (lines, found) => {
  for (const [at, word, counts = ""] of matches(lines, resultLine)) {
    const count = countsIn(counts);
    const [passed, failed, skipped] = [count("passed"), count("failed"), count("ignored")];
    const run = { complete: false, passed, failed, skipped, broken: word === "FAILED" };
    found.summary(at, testSummary("cargo test", { ...run, otherCounts: [passed + failed + skipped] }));
  }
  for (const [at] of matches(lines, /^error: (?:(?:doc)?test failed, to rerun|\d+ targets? failed)/)) {
    found.summary(at, statement("cargo test", "test", "failed"));
  }
  for (const [at, name = ""] of matches(lines, /^test (.+?)(?: - should panic)? \.\.\. FAILED$/)) {
    found.failure(at, { name: withoutLine(name), message: "", cause: "unknown" });
  }
  for (const [at, name = ""] of matches(lines, /^---- (.+) stdout ----$/)) {
    found.failure(at, {
      name: withoutLine(name),
      ...explainPanic(blockAfter(lines, at, /^---- |^failures:$/, Infinity)),
    });
  }
};

/** A documentation test is named after the line on which it starts. */
function withoutLine(name: string): string {
  return name.replace(/ \(line \d+\)$/, "");
}

/** Why a Rust test failed, from its captured output. */
export function explainPanic(log: readonly string[]): Omit<Failure, "name"> {
  const [at, file] = [...matches(log, panicLine)].at(-1) ?? [];
  if (at === undefined) {
    const message = log.find((line) => /^\s*(?:[Ee]rror\b|note: test did not panic)/.test(line))?.trim() ?? "";
    if (message === "") return { message, cause: "unknown" };
    if (message.startsWith("note")) return { message, cause: "assertion" };
    return { message, cause: message.startsWith("error[E") ? "compile" : "error" };
  }
  const [headline = "", ...details] = blockAfter(log, at, /^$|^\s*(?:note: run with|stack backtrace)/, 4);
  return { file, message: twoLines(headline, details), cause: /^\s*assertion/.test(headline) ? "assertion" : "error" };
}
