import type { ToolReader } from "../../contract/output.ts";
import { statement } from "../../output/counts.ts";
import { diagnostic } from "../../output/diagnostic.ts";
import { anyOf, matches, pattern } from "../../output/lines.ts";

const position = anyOf(/\(\d+,\d+\):/, /:\d+:\d+ -/);
const errorLine = pattern(/^([^\s+:-][^:]*?)/, position, / error (TS\d+): (.*)$/);
const closingLine = /^Found \d+ errors?(?:\.| in (?:\d+ files\.|the same file, starting at: \S+|\S+:\d+))$/;

/** When piped, tsc prints no closing line, and it prints nothing at all when it passes. */
export const readTsc: ToolReader = (lines, found) => {
  let last: number | undefined;
  for (const [at, file = "", code, message = ""] of matches(lines, errorLine)) {
    found.failure(at, diagnostic(file, code, message));
    last = at;
  }
  for (const [at] of matches(lines, /^Found [1-9]/)) {
    const line = lines[at] ?? "";
    // Ruff and Biome also say "Found 2 errors."
    if (!closingLine.test(line) || (last === undefined && /errors?\.$/.test(line))) continue;
    found.summary(at, statement("tsc", "typecheck", "failed"));
    if (last !== undefined && last < at) last = undefined;
  }
  if (last !== undefined) found.summary(last, statement("tsc", "typecheck", "failed", false));
};
