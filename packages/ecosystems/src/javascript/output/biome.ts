import type { ToolReader } from "../../contract/output.ts";
import { statement } from "../../output/counts.ts";
import { diagnostic } from "../../output/diagnostic.ts";
import { blockAfter, blockBefore, capture, matches } from "../../output/lines.ts";

const closingLine = /^Checked (\d+) files? in [\d.]+[µm]?s\. (?:No fixes applied|Fixed \d+ files?)\.$/;
const heading = /^(\S+?)(?::\d+:\d+)? ([\w/]+)(?: +FIXABLE)? +━+$/;
const errorText = /^ {2}[×✖] (.*)$/;

export const readBiome: ToolReader = (lines, found) => {
  for (const [at, files] of matches(lines, closingLine)) {
    const around = [...blockBefore(lines, at, closingLine, Infinity), ...blockAfter(lines, at, closingLine, 6)];
    const failed =
      /^Found \d+ errors?\.$/.test(lines[at + 1] ?? "") ||
      around.some((line, index) => errorText.test(line) && around[index - 2]?.endsWith("━"));
    const quiet = files === "0" ? "empty" : "passed";
    found.summary(at, statement("biome", "lint", failed ? "failed" : quiet));
  }
  for (const [at, file = "", rule] of matches(lines, heading)) {
    const message = capture([lines[at + 2] ?? ""], errorText);
    if (message !== undefined) found.failure(at, diagnostic(file, rule, message));
  }
};
