import type { ToolReader } from "../../contract/output.ts";
import { statement } from "../../output/counts.ts";
import { diagnostic } from "../../output/diagnostic.ts";
import { blockAfter, capture, matches } from "../../output/lines.ts";

const heading = /^ {0,8}(warning|error): (.+)$/;
/** Elixir 1.14 puts the place below the message. Later versions draw a frame, which ends with it. */
const place = /^(?: +└─ | {2})(?:\(\w+ [^()]{1,40}\) )?(\S+\.(?:exs?|[hl]?eex)):\d+/;
const failedFile = /^== Compilation error in file (\S+) ==$/;
const unparsed = /^\*\* \((?:Syntax|TokenMissing|MismatchedDelimiter)Error\) (?:[a-z ]{1,40} on )?(\S+\.exs?):\d+/;
const strictEnding =
  /^Compilation failed due to warnings|^ERROR! Test suite aborted after successful execution due to warn/;

/** A message may name lines, which move with every edit above them. */
const withoutLines = (message: string) =>
  message.replace(/(?<!\S)\S+\.exs?(?::\d+){0,2}: /, "").replace(/\b(at|on) line \d+/g, "$1 a line");

export const readCompiler: ToolReader = (lines, found) => {
  const isStrict = lines.some((line) => strictEnding.test(line));
  const explained = new Set<string>();
  for (const [at, severity, message = ""] of matches(lines, heading)) {
    const file = capture(blockAfter(lines, at, heading), place);
    if (file === undefined || (severity === "warning" && !isStrict)) continue;
    found.failure(at, diagnostic(file, severity, withoutLines(message)));
    if (severity === "error") explained.add(file);
  }
  for (const [at, file = ""] of matches(lines, failedFile)) {
    const message = withoutLines(lines[at + 1]?.replace(/^\*\* /, "") ?? "");
    if (!explained.has(file)) found.failure(at, diagnostic(file, "error", message));
    explained.add(file);
    found.summary(at, statement("mix", "build", "failed"));
  }
  for (const [at, file = ""] of matches(lines, unparsed)) {
    if (!explained.has(file)) found.failure(at, diagnostic(file, "error", withoutLines(lines[at]?.slice(3) ?? "")));
  }
  for (const [at] of matches(lines, /^Compilation failed due to warnings while using/)) {
    found.summary(at, statement("mix", "build", "failed"));
  }
  if (lines.some((line) => line.includes("└─ "))) for (const [at] of matches(lines, /^ *\d+ │ /)) found.source(at);
};
