import type { ToolReader } from "../../contract/output.ts";
import { statement } from "../../output/counts.ts";
import { diagnostic } from "../../output/diagnostic.ts";
import { blockAfter, matches } from "../../output/lines.ts";

const tableHeading = /^ {2}Line {3,9}(\S+\.php)\b/;
const tableRow = /^ {2}:?(\d+|-1) {2,9}(\S.*)$/;
/** An identifier, a tip or a link for an editor. Whether they are shown depends on the flags and the terminal. */
const extra = /^ +(?:🪪|💡|✏️|at \S+:\d+$)/u;

export const readPhpstan: ToolReader = (lines, found) => {
  let file: string | undefined;
  for (const [at, line] of lines.entries()) {
    file = line === "" ? undefined : (tableHeading.exec(line)?.[1] ?? file);
    const [, number, start] = tableRow.exec(line) ?? [];
    if (file === undefined || start === undefined) continue;
    const wrapped = blockAfter(lines, at, /^ {0,2}\S|^$/);
    const end = wrapped.findIndex((each) => extra.test(each));
    const message = [start, ...wrapped.slice(0, end === -1 ? undefined : end).map((each) => each.trim())].join(" ");
    found.failure(at, { ...diagnostic(file, undefined, message), ...(Number(number) > 0 && { line: Number(number) }) });
  }
  for (const [at] of matches(lines, /^ \[OK\] No errors$/))
    found.summary(at, statement("phpstan", "typecheck", "passed"));
  for (const [at] of matches(lines, /^ \[ERROR\] Found \d+ errors?(?: and \d+ warnings?)?$/)) {
    found.summary(at, statement("phpstan", "typecheck", "failed"));
  }
};

export const readPsalm: ToolReader = (lines, found) => {
  const errors = [...matches(lines, /^ERROR: (\w+) - (\S+\.php):\d+:\d+ - (.*?)(?: \(see https:\S+\))?$/)];
  for (const [at, type, file = "", message = ""] of errors) found.failure(at, diagnostic(file, type, message));
  for (const [at] of errors.length > 0 ? matches(lines, /^[1-9]\d* errors found$/) : []) {
    found.summary(at, statement("psalm", "typecheck", "failed"));
  }
};

const sniffed = /^ {0,9}(\d+) \| (?:ERROR|WARNING) {1,3}\| (?:\[[x ]\] )?(.*)$/;

/** It prints nothing for sound files, and fails for a warning too. */
export const readPhpcs: ToolReader = (lines, found) => {
  let file: string | undefined;
  for (const [at, line] of lines.entries()) {
    // A long path loses its start.
    file = /^FILE: (?:\.\.\.[^/]*\/)?(\S+)$/.exec(line)?.[1] ?? file;
    if (/^FOUND \d+ ERRORS? (?:AND \d+ WARNINGS? )?AFFECTING/.test(line))
      found.summary(at, statement("phpcs", "lint", "failed", false));
    const [, number, start] = sniffed.exec(line) ?? [];
    if (file === undefined || start === undefined) continue;
    const wrapped = blockAfter(lines, at, /^(?! {1,12}\| {1,12}\|)/).map((each) => each.replace(/^ +\| +\| +/, ""));
    found.failure(at, { ...diagnostic(file, undefined, [start, ...wrapped].join(" ")), line: Number(number) });
  }
};

const fatal = /^(?:PHP )?(Parse|Fatal) error: {1,2}(.*) in (\S+\.php)(?: on line |:)(\d+)$/;

/** Reads the error that ended a process before its runner could report. */
export const readFatalErrors: ToolReader = (lines, found) => {
  for (const [at, kind, message = "", file = "", line] of matches(lines, fatal)) {
    const isExhausted = /^(?:Allowed memory|Maximum execution)/.test(message);
    const cause = kind === "Parse" ? "compile" : isExhausted ? "crash" : "error";
    found.failure(at, { name: file, file, line: Number(line), message, cause });
  }
};
