import type { Failure } from "@crossexamine/core";
import type { ToolReader } from "../../contract/output.ts";
import { twoLines } from "../../output/explain.ts";
import { matches } from "../../output/lines.ts";

/** Ruby 3.1 and later quote the failing line below a message, and suggest names. */
export function withoutHints(lines: readonly string[]): string[] {
  const isMark = (line = "") => /^\s*\^+$/.test(line);
  const end = lines.findIndex((line, at) => isMark(lines[at + 1]) || line.trim().startsWith("Did you mean?"));
  return lines
    .slice(0, end === -1 ? undefined : end)
    .map((line) => line.trim())
    .filter(Boolean);
}

/** A failure from the lines of an exception, which start with its class. */
export function explainException(lines: readonly string[]): Pick<Failure, "message" | "cause"> {
  const [headline = "", ...details] = withoutHints(lines);
  const message = twoLines(headline, details.slice(0, 2));
  if (headline.startsWith("SyntaxError:")) return { message, cause: "compile" };
  if (headline.startsWith("NoMemoryError:")) return { message, cause: "crash" };
  return { message, cause: /^[\w:]*Timeout[\w:]*:/.test(headline) ? "timeout" : "error" };
}

const uncaught = /^(\S+\.rb):\d+:in [`'][^']*': (.*) \(([A-Z][\w:]*)\)$/;
/** Ruby blames the `require` for these, and names the faulty file in the message. */
const unparsed = /^(\S+\.rb):\d+: (syntax errors?\b.*|unterminated .*)/;

/** Reads the exception that ended a process before its tests ran. */
export const readUncaught: ToolReader = (lines, found) => {
  const plain = lines.map((line) => line.replace(/^<internal:(\S+)>/, "$1"));
  for (const [at, file = "", message = "", type] of matches(plain, uncaught)) {
    const [, faulty = file] = unparsed.exec(message) ?? [];
    found.failure(at, { name: faulty, file: faulty, ...explainException([`${type}: ${message}`]) });
  }
};
