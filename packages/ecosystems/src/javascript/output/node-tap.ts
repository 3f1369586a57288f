import type { ToolReader } from "../../contract/output.ts";
import { causeOf, type Explanation, explain, explainThrown } from "../../output/explain.ts";
import { blockAfter, blockBefore, capture, indentOf } from "../../output/lines.ts";

const INDENT = 4;
const subtest = /^( *)# Subtest: (.*)$/;
const failedTest = /^( *)not ok \d+ - (?!.*# TODO)(.*)$/;

/** Failures in node:test's TAP output. */
export const readNodeTap: ToolReader = (lines, found) => {
  const ancestors: string[] = [];
  let detailsIndent: number | undefined;
  for (const [at, line] of lines.entries()) {
    // A test's details may quote another run's TAP.
    if (detailsIndent !== undefined && (line === "" || indentOf(line) >= detailsIndent)) {
      if (line.trim() === "..." && indentOf(line) === detailsIndent) detailsIndent = undefined;
      continue;
    }
    detailsIndent = line.trim() === "---" ? indentOf(line) : undefined;

    const [, opening, title = ""] = subtest.exec(line) ?? [];
    if (opening !== undefined) ancestors.splice(opening.length / INDENT, Infinity, title);

    const [, indent, name = ""] = failedTest.exec(line) ?? [];
    if (indent === undefined) continue;
    const details = blockAfter(lines, at, /^ *(?:\.\.\.$|(?:not )?ok \d+ - )/).map((text) => text.slice(indent.length));
    if (details.includes("  failureType: 'subtestsFailed'")) continue;
    found.failure(at, {
      name: [...ancestors.slice(0, indent.length / INDENT), name].join(" > ").replaceAll("\\#", "#"),
      file: capture(details, /^ {2}location: '(.+):\d+:\d+'$/),
      ...(field(details, "exitCode") ? explainExit(lines, at, field(details, "signal")) : explainDetails(details)),
    });
  }
};

function field(details: readonly string[], key: string): string | undefined {
  const line = details.find((text) => text.startsWith(`  ${key}: `));
  return line?.slice(key.length + 4).replace(/^(['"`])(.*)\1$/, "$2");
}

function explainDetails(details: readonly string[]): Explanation {
  const error = field(details, "error");
  if (error === undefined) return { message: "", cause: "unknown" };
  const [first = "", ...rest] =
    error === "|-" ? blockAfter(details, details.indexOf("  error: |-"), /^ {2}\w/) : [error];
  if (field(details, "failureType") === "testTimeoutFailure") return { message: first, cause: "timeout" };
  const code = field(details, "code") === "ERR_ASSERTION" ? " [ERR_ASSERTION]" : "";
  const headline = `${field(details, "name") ?? "Error"}${code}: ${first.trim()}`;
  return { message: explain([headline, ...rest]).message, cause: causeOf(headline) };
}

/** A file that did not load has its error in the comments above it. */
function explainExit(lines: readonly string[], at: number, signal: string | undefined): Explanation {
  const log = blockBefore(lines, at, /^[^#]/).map((line) => line.slice(2));
  return explainThrown(log) ?? { message: "test failed", cause: signal?.includes("SIG") ? "crash" : "unknown" };
}
