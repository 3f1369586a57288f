import type { ToolReader } from "../../contract/output.ts";
import { statement } from "../../output/counts.ts";
import { diagnostic } from "../../output/diagnostic.ts";
import { matches } from "../../output/lines.ts";

const errorLine = /^(\S+\.pyi?)(?::\d+){1,2}: error: (.*?)(?: {2}\[([\w-]+)\])?$/;
const closingLine = /^(Success: no issues found in \d+ source files?|Found \d+ errors? in \d+ files? \(.*\))$/;

export const readMypy: ToolReader = (lines, found) => {
  for (const [at, text = ""] of matches(lines, closingLine)) {
    found.summary(at, statement("mypy", "typecheck", text.startsWith("Success") ? "passed" : "failed"));
  }
  for (const [at, file = "", message = "", rule] of matches(lines, errorLine)) {
    found.failure(at, diagnostic(file, rule, message));
  }
};
