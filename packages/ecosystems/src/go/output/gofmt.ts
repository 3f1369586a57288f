import type { ToolReader } from "../../contract/output.ts";
import { unformatted } from "../../output/diagnostic.ts";
import { matches } from "../../output/lines.ts";

/** `gofmt -l` prints only names. */
export const readGofmt: ToolReader = (lines, found) => {
  for (const [at, file = ""] of matches(lines, /^(?:\.\/)?([\w./-]+\.go)$/)) found.failure(at, unformatted(file));
};
