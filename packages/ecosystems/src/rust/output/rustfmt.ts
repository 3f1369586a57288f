import type { ToolReader } from "../../contract/output.ts";
import { unformatted } from "../../output/diagnostic.ts";
import { matches } from "../../output/lines.ts";

export const readRustfmt: ToolReader = (lines, found) => {
  for (const [at, file = ""] of matches(lines, /^Diff in (.+\.rs)(?::| at line )\d+:$/))
    found.failure(at, unformatted(file));
};
