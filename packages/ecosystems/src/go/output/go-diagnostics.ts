import type { ToolReader } from "../../contract/output.ts";
import { statement } from "../../output/counts.ts";
import { diagnostic } from "../../output/diagnostic.ts";
import { matches } from "../../output/lines.ts";

const complaint =
  /^(?:vet: )?(?:\.\/)?([\w./-]+\.go):\d+(?::\d+: (\S.*?)(?: \(([a-z]\w+)\))?|: (\S.*) \(([a-z]\w+)\))$/;

/** The compiler, go vet and golangci-lint share one form. Only the last has a closing line. */
export const readGoDiagnostics: ToolReader = (lines, found) => {
  for (const [at, file = "", ...groups] of matches(lines, complaint)) {
    const [message = "", linter] = groups.filter((group) => group !== undefined);
    found.failure(at, diagnostic(file, linter, message));
  }
  for (const [at, none] of matches(lines, /^(?:(0) issues\.|[1-9]\d* issues:)$/)) {
    // It still reports no issues after it timed out or could not load the packages.
    const broken = [lines[at - 1], lines[at + 1]].some((line) => /^(?:level=error|ERRO) /.test(line ?? ""));
    found.summary(at, statement("golangci-lint", "lint", none && !broken ? "passed" : "failed"));
  }
};
