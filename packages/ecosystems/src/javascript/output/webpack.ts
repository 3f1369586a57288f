import type { ToolReader } from "../../contract/output.ts";
import { statement } from "../../output/counts.ts";
import { diagnostic } from "../../output/diagnostic.ts";
import { matches } from "../../output/lines.ts";

const closingLine = /^(?:\S+ \()?webpack \d[\d.]*\)? compiled (successfully|with .*?)(?: in \d+ ms)?$/;

export const readWebpack: ToolReader = (lines, found) => {
  for (const [at, how = ""] of matches(lines, closingLine)) {
    found.summary(at, statement("webpack", "build", how.includes("error") ? "failed" : "passed"));
  }
  for (const [at, code, file = ""] of matches(lines, /^ERROR(?:\[(\w+)\])? in ([^\s:]+)/)) {
    found.failure(at, diagnostic(file, code, (lines[at + 1] ?? "").replace(/ \(\d+:\d+\)$/, "")));
  }
};
