import type { ToolReader } from "../../contract/output.ts";
import { statement } from "../../output/counts.ts";
import { diagnostic, unformatted } from "../../output/diagnostic.ts";
import { blockAfter, matches } from "../../output/lines.ts";

export const readFormat: ToolReader = (lines, found) => {
  const start = lines.findIndex((line) => line.startsWith("** (Mix) mix format failed due to --check-formatted"));
  if (start === -1) return;
  found.summary(start, statement("mix format", "lint", "failed"));
  for (const [at, file = ""] of matches(lines, /^(?: {2}\* )?([^\s|]+\.(?:exs?|heex))$/)) {
    if (at > start) found.failure(at, unformatted(file));
  }
  for (const [at] of matches(lines, /^[\d +-]{1,20}\|/)) if (at > start) found.source(at);
};

const credoPlace = /^┃ +(\S+\.exs?)(?::\d+){0,2} #?\(/;
/** A measure that was too high before is no new fault, whatever it is now. Nor is a copy that has moved. */
const credoIssue = (file: string, category: string | undefined, message: string) =>
  diagnostic(file, category, message.replace(/ \([^()]{0,99}\b(?:max is|mass:) [^()]{0,99}\)|(?<=\.exs?):\d+/g, ""));

export const readCredo: ToolReader = (lines, found) => {
  for (const [at, category, start = ""] of matches(lines, /^┃ \[([CDFRW])\] [↑↗→↘↓] (.+)$/)) {
    const block = blockAfter(lines, at, /^(?!┃ {2})/);
    const end = block.findIndex((line) => credoPlace.test(line));
    const file = credoPlace.exec(block[end] ?? "")?.[1];
    const message = [start, ...block.slice(0, end).map((line) => line.slice(1).trim())].join(" ");
    if (file) found.failure(at, credoIssue(file, category, message));
  }
  for (const [at, category, file = "", message = ""] of matches(
    lines,
    /^\[([CDFRW])\] [↑↗→↘↓] (\S+\.exs?)[:\d]* (.+)$/,
  )) {
    found.failure(at, credoIssue(file, category, message));
  }
  for (const [at, file = "", category, message = ""] of matches(lines, /^(\S+\.exs?)(?::\d+){0,2}: ([CDFRW]): (.+)$/)) {
    found.failure(at, credoIssue(file, category, message));
  }
  // A project may list an issue without failing for it, so only the exit code says what such a run amounts to.
  for (const [at] of matches(lines, /^[1-9]\d* mods\/funs, found no issues\.$/)) {
    found.summary(at, statement("credo", "lint", "passed"));
  }
};

export const readDialyzer: ToolReader = (lines, found) => {
  const endings = [...matches(lines, /^done \((passed successfully|warnings were emitted)\)$/)];
  for (const [at, ending] of endings) {
    found.summary(at, statement("dialyzer", "typecheck", ending === "passed successfully" ? "passed" : "failed"));
  }
  if (endings.length === 0 && !lines.some((line) => line.startsWith("Total errors: "))) return;
  const forms = [
    /^(\S+\.(?:exs?|erl))(?::\d+){1,2}:([a-z_]*)(?: (.+))?$/,
    /^::warning file=([^,]+),line=\d+(?:,col=\d+)?,title=(\w+)::(.+)$/,
  ];
  for (const [at, file = "", rule, message] of forms.flatMap((form) => [...matches(lines, form)])) {
    found.failure(at, diagnostic(file, rule, message ?? lines[at + 1] ?? ""));
  }
};
