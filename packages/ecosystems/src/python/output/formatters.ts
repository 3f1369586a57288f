import type { ToolReader } from "../../contract/output.ts";
import { diagnostic, unformatted } from "../../output/diagnostic.ts";
import { matches } from "../../output/lines.ts";

const cannotParse = /^error: cannot (?:format (.+?\.pyi?): Cannot parse|parse: (.+?\.pyi?):\d)/;

/** Black and isort. Flake8 and Pylint write as Ruff does. */
export const readFormatters: ToolReader = (lines, found) => {
  for (const [at, file = ""] of matches(lines, /^would reformat (.+)$/)) found.failure(at, unformatted(file));
  for (const [at, older, newer = ""] of matches(lines, cannotParse)) {
    found.failure(at, diagnostic(older ?? newer, "syntax", "File does not parse"));
  }
  for (const [at, file = ""] of matches(lines, /^ERROR: (.+) Imports are incorrectly sorted/)) {
    found.failure(at, diagnostic(file, "isort", "Imports are incorrectly sorted"));
  }
};
