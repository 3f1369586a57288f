import type { ToolReader } from "../../contract/output.ts";
import { unformatted } from "../../output/diagnostic.ts";
import { matches } from "../../output/lines.ts";

/** A file is named once, since an edit elsewhere may split one of its differences in two. */
export const readRustfmt: ToolReader = (lines, found) => {
  const named = new Set<string>();
  for (const [at, file = ""] of matches(lines, /^Diff in (.+\.rs)(?::| at line )\d+:$/)) {
    if (!named.has(file)) found.failure(at, unformatted(file));
    named.add(file);
  }
};
