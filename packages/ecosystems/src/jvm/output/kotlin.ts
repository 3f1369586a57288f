import type { ToolReader } from "../../contract/output.ts";
import { statement } from "../../output/counts.ts";
import { diagnostic } from "../../output/diagnostic.ts";
import { matches } from "../../output/lines.ts";

const linters = [
  {
    tool: "ktlint",
    failed: /^Summary error count \(descending\) by rule:$|KtLint found code style violations/,
    finding: /^(\S+\.kts?):\d+:\d+:? (.*) \(([\w-]+:[\w-]+)\)$/,
  },
  {
    tool: "detekt",
    failed: /\bAnalysis failed with \d+ (?:weighted )?issues/,
    finding: /^(?:e: )?(\S+\.kts?):\d+:\d+:? (.*) \[(\w+)\]$/,
  },
];

/** Kotlin's compiler by itself, and its linters. These also print findings that they let pass. */
export const readKotlin: ToolReader = (lines, found) => {
  for (const [at, file = "", message = ""] of matches(lines, /^(\S+\.kts?):\d+:\d+: error: (.*)$/)) {
    found.failure(at, diagnostic(file, undefined, message));
    found.source(at + 1);
  }
  for (const { tool, failed, finding } of linters) {
    const end = lines.findIndex((line) => failed.test(line));
    if (end === -1) continue;
    found.summary(end, statement(tool, "lint", "failed"));
    for (const [at, file = "", message = "", rule] of matches(lines, finding))
      found.failure(at, diagnostic(file, rule, message));
  }
};
