import type { ToolReader } from "../../contract/output.ts";
import { statement } from "../../output/counts.ts";
import { explain } from "../../output/explain.ts";
import { blockAfter, capture, matches } from "../../output/lines.ts";

export const readVite: ToolReader = (lines, found) => {
  for (const [at, mark] of matches(lines, /^(?:(✓) built|[✗x] Build failed) in [\dm. ]+s$/)) {
    found.summary(at, statement("vite", "build", mark ? "passed" : "failed"));
  }
  for (const [at] of matches(lines, /^error during build:$/)) {
    if (!lines[at - 1]?.includes("Build failed in")) found.summary(at, statement("vite", "build", "failed"));
    const block = blockAfter(lines, at, /^\s+at /);
    const file = capture(block, /^file: ([^:]+)/);
    const { message, cause } = explain(block);
    const isInSource = file !== undefined || /Could not resolve|is not exported/.test(message);
    found.failure(at, { name: file ?? "vite build", file, message, cause: isInSource ? "compile" : cause });
  }
};
