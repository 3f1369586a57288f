import type { CheckKind } from "@crossexamine/core";
import type { ToolReader } from "../../contract/output.ts";
import { statement } from "../../output/counts.ts";
import { diagnostic } from "../../output/diagnostic.ts";
import { blockAfter, blockBefore, capture, matches } from "../../output/lines.ts";

const finished = /^(?: {4})?Finished `?(?:dev|release)`? (?:profile )?\[.*\] target\(s\) in /;
const failed = /^error: could not compile `/;
const anyEnd = /^ *Finished .* target\(s\) in |^error: could not compile `/;

export const readRustc: ToolReader = (lines, found) => {
  for (const [at] of matches(lines, anyEnd)) {
    const line = lines[at] ?? "";
    const kind = kindOf(blockBefore(lines, at, anyEnd, Infinity));
    if (failed.test(line)) found.summary(at, statement("cargo", kind, "failed"));
    else if (finished.test(line)) found.summary(at, statement("cargo", kind, "passed"));
  }
  for (const [at, code, message = ""] of matches(lines, /^error(?:\[(E\d+)\])?: (.*)$/)) {
    const file = capture([lines[at + 1] ?? ""], /^ *--> (.+\.rs):\d+:\d+$/);
    if (file === undefined) continue;
    const block = blockAfter(lines, at, /^$/);
    const label = capture(block, /^ *\|[ |_-]*\^+ (.+)$/);
    const rule = code ?? capture(block, /rust-clippy\/.*#(\w+)$/);
    found.failure(at, diagnostic(file, rule, label ? `${message}\n${label}` : message));
  }
};

/** Cargo ends `build`, `check` and `clippy` with the same line. */
function kindOf(run: readonly string[]): CheckKind {
  if (run.some((line) => /clippy::|rust-clippy/.test(line))) return "lint";
  return run.some((line) => /^ *Checking \S+ v\d/.test(line)) ? "typecheck" : "build";
}
