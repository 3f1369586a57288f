import type { ToolReader } from "../../contract/output.ts";
import { statement } from "../../output/counts.ts";
import { diagnostic } from "../../output/diagnostic.ts";
import { capture, matches } from "../../output/lines.ts";

const complaint = /^([A-Z]+\d+|invalid-syntax|unformatted):? (?:\[\*\] )?(.*)$/;
const conciseLine = /^(\S+\.(?:pyi?|ipynb)):\d+:\d+: (.*)$/;
const pointer = /^ *--> (\S+\.(?:pyi?|ipynb)):\d+:\d+$/;
const closingLine = /^Found \d+ errors?(?: \(\d+ fixed, (\d+) remaining\))?\.$/;

export const readRuff: ToolReader = (lines, found) => {
  let complained = false;
  for (const [at, line] of lines.entries()) {
    const [, conciseFile, text = line] = conciseLine.exec(line) ?? [];
    const [, rule, message = ""] = complaint.exec(text) ?? [];
    const file = rule && (conciseFile ?? capture([lines[at + 1] ?? ""], pointer));
    if (file) {
      found.failure(at, diagnostic(file, rule, message));
      complained = true;
    }

    const [closing, remaining] = closingLine.exec(line) ?? [];
    // tsc and Biome also say "Found 2 errors."
    if (closing && (complained || remaining !== undefined || /fixable|^No fixes available/.test(lines[at + 1] ?? ""))) {
      found.summary(at, statement("ruff", "lint", remaining === "0" ? "passed" : "failed"));
      complained = false;
    }
  }
  for (const [at] of matches(lines, /^All checks passed!$/)) found.summary(at, statement("ruff", "lint", "passed"));
  for (const [at] of matches(lines, /^\d+ files? would be reformatted/)) {
    found.summary(at, statement("ruff format", "lint", "failed"));
  }
  for (const [at, file = ""] of matches(lines, /^Would reformat: (.+)$/)) {
    found.failure(at, diagnostic(file, "unformatted", "File would be reformatted"));
  }
};
