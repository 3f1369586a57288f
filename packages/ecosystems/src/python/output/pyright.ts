import type { ToolReader } from "../../contract/output.ts";
import { statement } from "../../output/counts.ts";
import { diagnostic } from "../../output/diagnostic.ts";
import { blockAfter, capture, matches } from "../../output/lines.ts";

const errorLine = /^ {2}(\S.*\.pyi?):\d+:\d+ - error: (.*)$/;
const ruleSuffix = / \((report\w+)\)$/;

export const readPyright: ToolReader = (lines, found) => {
  for (const [at, errors] of matches(lines, /^(\d+) errors?, \d+ warnings?, \d+ (?:informations?|notes?)$/)) {
    found.summary(at, statement("pyright", "typecheck", errors === "0" ? "passed" : "failed"));
  }
  for (const [at, file = "", message = ""] of matches(lines, errorLine)) {
    const rule = capture([message, ...blockAfter(lines, at, /^(?!\s{3})/)], ruleSuffix);
    found.failure(at, diagnostic(file, rule, message.replace(ruleSuffix, "")));
  }
};
