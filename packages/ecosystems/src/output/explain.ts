import type { Failure } from "@crossexamine/core";
import { anyOf } from "./lines.ts";

export type Explanation = Pick<Failure, "message" | "cause">;

const timeout = anyOf(
  /\b(?:[Tt]est|Hook) timed out|Exceeded timeout of|[Tt]imeout of \d+ ?ms exceeded/,
  /^(?:[\w.]+\.)?\w*Timeout\w*(?:Error|Exception)\b|^Failed: Timeout/,
);
const assertion = anyOf(
  /^(?:[\w.]+\.)?(?:Assertion(?:Failed)?Error|ComparisonFailure)\b/,
  /^(?:[Ee]rror: )?expect(?:\(|\.)|^(?:Error: )?Snapshot .* mismatched/,
  /^assert(?:ion)?\b|^Failed: DID NOT|^Failed asserting|^Assert\.\w+/,
);
const syntax = /^(?:SyntaxError|IndentationError|TabError|ParseError)\b|Transform failed|PARSE_ERROR|error TS\d+/;
const crash = /Segmentation fault|SIG(?:SEGV|ABRT|KILL|BUS)|[Ww]orker (?:exited|process)|heap out of memory/;

/** What kind of failure an error's first line describes. */
export function causeOf(headline: string): Failure["cause"] {
  if (headline === "") return "unknown";
  if (assertion.test(headline)) return "assertion";
  if (timeout.test(headline)) return "timeout";
  // JSON.parse throws a SyntaxError too, typically at an error page from a service.
  if (syntax.test(headline) && !headline.includes("JSON")) return "compile";
  return crash.test(headline) ? "crash" : "error";
}

export const stackFrame = /^\s*(?:at .*(?::\d+|\(|<anonymous>|native)|❯ .*:\d+)/;
export const codeFrame = /^\s*>? *\d+ ?[|│]|^\s*[|│] +\^/;

const valueLine = /^(?:[-+](?: |$)|(?:Expected|Received|Actual|expected|actual|got|want|left|right)\b[\w ]*:)/;
const diffLegend = /^[-+] (?:Expected|Received|expected|actual|Snapshot)\b|^[-+]{3} /;

/** An error's first line and the values that it compared, without the stack, the source and unchanged diff lines. */
export function explain(block: readonly string[]): Explanation {
  const stack = block.findIndex((line) => stackFrame.test(line) || codeFrame.test(line));
  const body = (stack < 0 ? block : block.slice(0, stack)).map((line) => line.trim()).filter(Boolean);
  const [headline = "", ...rest] = body;
  const details = rest.filter((line) => !diffLegend.test(line));
  const values = details.filter((line) => valueLine.test(line));
  const continuation = headline.endsWith(":") ? details.slice(0, 2) : [];
  return { message: twoLines(headline, values.length > 0 ? values : continuation), cause: causeOf(headline) };
}

export function twoLines(headline: string, details: readonly string[]): string {
  return `${headline}\n${details.map((line) => line.trim()).join(" ")}`.trim();
}

export const thrownError = /^\s*(?:Uncaught )?(?:[\w.]+\.)?\w*(?:Error|Exception)(?: \[\w+\])?(?::|$)/;

/** Explains the first exception in a log. */
export function explainThrown(log: readonly string[]): Explanation | undefined {
  const at = log.findIndex((line) => thrownError.test(line));
  return at < 0 ? undefined : explain(log.slice(at));
}
