import type { Failure } from "@crossexamine/core";
import type { ToolReader } from "../../contract/output.ts";
import { statement } from "../../output/counts.ts";
import { diagnostic, unformatted } from "../../output/diagnostic.ts";
import { blockAfter, matches, pattern } from "../../output/lines.ts";

/** A tool that runs in a build folder names a source by the way up from there. */
export const withoutWayUp = (path: string): string => path.replace(/^(?:\.\.?\/)+/, "");

/** GCC's quotation marks depend on the locale. */
const plain = (message: string) => message.replace(/[‘’]/g, "'");

const place = /^(\S+\.(?:[ch]|cc|hh|[ch]pp|[ch]xx|inc|inl|ipp)):\d+(?::\d+)?: /;
const compilerError = pattern(place, /(?:fatal )?error: (.*)$/);
const linkerError =
  /(undefined (?:reference to `|symbol: ).*|multiple definition of `[^']*'|duplicate symbol:? .*)|^ {2}("[^"]+", referenced from):$/;
/** A compiler's own brackets hold a flag. cppcheck fails on findings of any grade, if it is told to fail at all. */
const tidyError = pattern(place, /error: (.*) \[([a-z][\w.]*-[\w.,-]+)\]$/);
const cppcheckFinding = pattern(place, /(?:error|warning|style|performance|portability): (.*) \[([a-z]\w+)\]$/);
const cpplintFinding = pattern(place, / (.*) \[(\w+\/[\w+]+)\] \[\d\]$/);
const formatFinding = pattern(place, /error: code should be clang-formatted/);

const buildFailed = /^(?:g?make(?:\[\d+\])?: (?:\*\*\* |\[.*\(ignored\)$)|ninja: (?:build stopped|error))/;

/** Tests of other languages quote compilers too, so an error counts only beside the line with which a build stops. */
function compilerErrors(lines: readonly string[]) {
  if (!lines.some((line) => buildFailed.test(line))) return [];
  const compiled = [...matches(lines, compilerError)]
    .filter(([at]) => ![tidyError, cppcheckFinding, formatFinding].some((form) => form.test(lines[at] ?? "")))
    .map(([at, file = "", message = ""]) => ({
      at,
      failure: diagnostic(withoutWayUp(file), undefined, plain(message)),
    }));
  const linked = [...matches(lines, linkerError)].map(([at, gnu, apple]) => ({
    at,
    failure: { name: "linker", message: gnu ?? apple ?? "", cause: "compile" as const },
  }));
  return [...compiled, ...linked];
}

function buildFileErrors(lines: readonly string[]) {
  const ofCMake = [...matches(lines, /^CMake Error (?:at|in) (\S+?)(?::\d+(?: \(\w+\))?)?:$/)].map(
    ([at, file = ""]) => {
      const message = blockAfter(lines, at, /^$/, 5).map((line) => line.trim());
      return { at, failure: diagnostic(file, undefined, message.join(" ")) };
    },
  );
  const ofMeson = [...matches(lines, /^(\S*meson\.build):\d+:\d+: ERROR: (.*)$/)].map(
    ([at, file = "", message = ""]) => ({
      at,
      failure: diagnostic(withoutWayUp(file), undefined, message),
    }),
  );
  return [...ofCMake, ...ofMeson];
}

/** The errors of compilers, linkers, CMake and Meson, each with its line's index. */
export const buildErrorsIn = (lines: readonly string[]): { at: number; failure: Failure }[] => [
  ...compilerErrors(lines),
  ...buildFileErrors(lines),
];

export const readBuildErrors: ToolReader = (lines, found) => {
  const errors = buildErrorsIn(lines);
  for (const { at, failure } of errors) found.failure(at, failure);
  const [first, inCode] = [errors[0], errors.find(({ at }) => compilerError.test(lines[at] ?? ""))];
  if (first) found.summary(first.at, statement("cc", "build", "failed"));
  if (inCode) found.summary(inCode.at, statement("cc", "typecheck", "failed"));
};

/** Reads the findings of clang-tidy, cppcheck, cpplint and clang-format. */
export const readLintErrors: ToolReader = (lines, found) => {
  for (const form of [tidyError, cppcheckFinding, cpplintFinding]) {
    for (const [at, file = "", message = "", rules = ""] of matches(lines, form))
      found.failure(at, diagnostic(withoutWayUp(file), rules.split(",")[0], message.trim()));
  }
  // It names every place that it would change, and those differ with each edit.
  const firstLines = new Map([...matches(lines, formatFinding)].reverse().map(([at, file = ""]) => [file, at]));
  for (const [file, at] of firstLines) found.failure(at, unformatted(withoutWayUp(file)));
};
