import type { ToolReader } from "../../contract/output.ts";
import { countsIn, statement } from "../../output/counts.ts";
import { diagnostic } from "../../output/diagnostic.ts";
import { matches } from "../../output/lines.ts";

/** Standard indents the line, and leaves out the severity. */
const offense =
  /^(?: {2})?(\S+):\d+:\d+: (?:([IRCWEF]): )?(?:\[(Correctable|Corrected|Todo)\] )?([A-Z]\w*(?:\/\w+)+): (.*)$/;
const closingLine = /^\d+ files? inspected, (?:no|\d+) offenses? detected/;

export const readRubocop: ToolReader = (lines, found) => {
  let informative = 0;
  for (const [at, file = "", severity, state, cop = "", message = ""] of matches(lines, offense)) {
    if (/^ *\^+(?: \.\.\.)?$/.test(lines[at + 2] ?? "")) found.source(at + 1);
    if (severity === "I") informative++;
    if (severity === "I" || state === "Corrected" || state === "Todo") continue;
    // A measure that was too high before is no new fault, whatever it is now.
    found.failure(at, diagnostic(file, cop, message.replace(/ \[[^[\]]{0,99}\/[\d.]+\]$/, "")));
  }
  for (const [at] of matches(lines, closingLine)) {
    const count = countsIn((lines[at] ?? "").replace(/offenses? /g, ""));
    const quiet = count("file", "files") > 0 ? "passed" : "empty";
    const outcome = count("detected") > count("corrected") + informative ? "failed" : quiet;
    found.summary(at, statement("rubocop", "lint", outcome));
  }
};

export const readSorbet: ToolReader = (lines, found) => {
  const errors = [...matches(lines, /^(\S+\.rbi?):\d+: (.*) https:\/\/srb\.help\/(\d+)$/)];
  for (const [at, file = "", message = "", code] of errors) found.failure(at, diagnostic(file, code, message));
  for (const [at] of errors.length > 0 ? matches(lines, /^Errors: [1-9]\d*$/) : []) {
    found.summary(at, statement("sorbet", "typecheck", "failed"));
  }
  for (const [at] of matches(lines, /^No errors! Great job\.$/)) {
    found.summary(at, statement("sorbet", "typecheck", "passed"));
  }
};
