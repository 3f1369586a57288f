import type { ToolReader } from "../../contract/output.ts";
import { statement } from "../../output/counts.ts";
import { diagnostic } from "../../output/diagnostic.ts";
import { blockAfter, matches } from "../../output/lines.ts";

const closingLine = /^✖ \d+ problems? \((\d+) errors?, \d+ warnings?\)$/;
const errorLine = /^ *\d+:\d+ +[Ee]rror:? +(\S.*?)(?: {2,}([\w@/-]+))?$/;
const fileHeading = /^(?:\.?\/.*|\S+)\.\w+$/;

export const readEslint: ToolReader = (lines, found) => {
  for (const [at, errors] of matches(lines, closingLine)) {
    const overLimit = blockAfter(lines, at, closingLine, 4).some((line) => line.startsWith("ESLint found too many"));
    // Under --max-warnings the complaint comes last and on stderr, so its absence shows nothing.
    const failed = errors !== "0" || overLimit;
    found.summary(at, statement("eslint", "lint", failed ? "failed" : "passed", failed));
  }
  for (const [at] of matches(lines, /^✔ No ESLint warnings or errors$/)) {
    found.summary(at, statement("eslint", "lint", "passed"));
  }

  let file: string | undefined;
  for (const [at, line] of lines.entries()) {
    if (line === "") file = undefined;
    else if (fileHeading.test(line)) file = line;
    const [, message, rule] = errorLine.exec(line) ?? [];
    if (file !== undefined && message !== undefined) found.failure(at, diagnostic(file, rule, message));
  }
};
