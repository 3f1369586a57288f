import type { Output, ToolReader } from "../contract/output.ts";
import { diagnostic, unformatted } from "../output/diagnostic.ts";
import { blockAfter, matches } from "../output/lines.ts";
import { readPreCommit } from "./pre-commit.ts";

const stale = (file: string) => diagnostic(file, "stale", "File is out of date");

/** The lines that the commands of `findProjectChecks` print, where the tool itself names no file or ends well. */
const readOwnLines: ToolReader = (lines, found) => {
  for (const [at, file = ""] of matches(lines, /^(.+): not formatted \([\w-]+\)$/))
    found.failure(at, unformatted(file));
  for (const [at, file = "", how] of matches(
    lines,
    /^(\S.*?): out of date \(((?:the command|it lacks|it still has|many lines) .*)\)$/,
  )) {
    found.failure(at, diagnostic(file, "stale", `File is out of date: ${how}`));
  }
  for (const [at, file = ""] of matches(lines, /^(\S.*): does not parse$/)) {
    const said = blockAfter(lines, at, /^(?! {2}:)/, 12).join("\n");
    const line = /(?:\bline |[^\s\d]:)(\d{1,7})\b/.exec(said)?.[1];
    found.failure(at, { ...diagnostic(file, "syntax", "File does not parse"), ...(line && { line: Number(line) }) });
  }
};

/** `git diff --exit-code`, and formatters that print a diff against a file's original. */
const readDiff: ToolReader = (lines, found) => {
  for (const [at, file = ""] of matches(lines, /^diff --git a\/(.+?) b\/\1$/)) found.failure(at, stale(file));
  for (const [at, file = ""] of matches(lines, /^--- (\S+)\.orig(?:\s|$)/)) found.failure(at, unformatted(file));
};

/** The form of compilers, which most linters have too, and the form in which a step reports to GitHub. */
const readPlacedLines: ToolReader = (lines, found) => {
  for (const [at, file = "", message = ""] of matches(lines, /^(?:\.\/)?([\w@./-]+\.[a-z]\w*):\d+:\d+:? +(\S.*)$/)) {
    // A line that ends in a rule is a heading, and only the text below it says how grave the finding is.
    if (!/^\[?(?:warning|note|info|hint)\b|━$/i.test(message)) found.failure(at, diagnostic(file, undefined, message));
  }
  for (const [at, details = "", message = ""] of matches(lines, /^::error ((?:[^:]|:(?!:))+)::(.*)$/)) {
    const file = /(?:^|,)file=([^,]+)/.exec(details)?.[1];
    if (file) found.failure(at, diagnostic(file, undefined, message.split("%0A", 1)[0] ?? ""));
  }
};

/** Apple's programs in /usr/bin say this, and go on, when they cannot note where the developer tools are. */
const harmless = /confstr\(\) failed with code \d|couldn't (?:create|open|replace) cache file '[^']*xcrun_db/;

export const output: Output = {
  harmless,
  readers: [readOwnLines],
  lastReaders: [readDiff, readPlacedLines],
  readTaskResults: readPreCommit,
  lacks: {
    service: [
      /\b(?:service|container) \S+ is (?:not running|restarting)|no such (?:service|container)|dependency failed to start/,
    ],
    usage: [
      /no configuration file provided|input device is not a TTY|\.pre-commit-config\.yaml is not a file|no hook with id/,
    ],
    tool: [/OCI runtime (?:exec|create) failed|^Executable `\S+` not found/],
  },
};
