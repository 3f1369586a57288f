import type { ToolReader } from "../../contract/output.ts";
import { statement } from "../../output/counts.ts";
import { diagnostic, unformatted } from "../../output/diagnostic.ts";
import { matches } from "../../output/lines.ts";

const closing = /^Build (succeeded|FAILED|failed)(?:\.| (?:with .* )?in [\d.]+s)$/;
const error = /^ {0,8}(?:\d+>)?([^\s(][^(]*\.(?:cs|fs|vb|razor|cshtml|xaml))\([\d,]+\): error (\w+): (.*)$/;
const layoutRules = ["WHITESPACE", "ENDOFLINE", "FINALNEWLINE", "CHARSET", "IMPORTS"];

/** MSBuild, the compilers and `dotnet format`. */
export const readBuild: ToolReader = (lines, found) => {
  for (const [at, word] of matches(lines, closing)) {
    found.summary(at, statement("dotnet", "build", word === "succeeded" ? "passed" : "failed"));
  }
  for (const [at, file = "", code = "", text = ""] of matches(lines, error)) {
    const message = text.replace(/ \[[^[\]]*proj(?:::[^[\]]*)?\]$/, "");
    found.failure(at, layoutRules.includes(code) ? unformatted(file) : diagnostic(file, code, message));
  }
};
