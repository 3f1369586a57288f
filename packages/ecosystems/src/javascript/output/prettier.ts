import type { ToolReader } from "../../contract/output.ts";
import { statement } from "../../output/counts.ts";
import { diagnostic } from "../../output/diagnostic.ts";
import { blockBefore, matches } from "../../output/lines.ts";

const allFormatted = /^All matched files use Prettier code style!$/;
const issuesFound = /^\[warn\] Code style issues found in |^Error occurred when checking code style/;

export const readPrettier: ToolReader = (lines, found) => {
  for (const [at] of matches(lines, allFormatted)) {
    // It says so even after a file that it could not find or parse.
    const broken = lines[at - 1]?.startsWith("[error]");
    found.summary(at, statement("prettier", "lint", broken ? "failed" : "passed"));
  }
  for (const [at] of matches(lines, issuesFound)) {
    found.summary(at, statement("prettier", "lint", "failed"));
    for (const line of blockBefore(lines, at, /^(?!\[warn\] \S+$)/, Infinity)) {
      found.failure(at, diagnostic(line.slice("[warn] ".length), "prettier", "Code style issues"));
    }
  }
  for (const [at, file = "", message = ""] of matches(
    lines,
    /^\[error\] (\S+): (SyntaxError: .*?)(?: \(\d+:\d+\))?$/,
  )) {
    found.failure(at, diagnostic(file, "prettier", message));
  }
};
