import { posix } from "node:path";
import type { Failure } from "@crossexamine/core";

const afterFile = /^(?:[:(]|:\[|", line )(\d{1,7})(?:[:,](\d{1,5}))?/;
const underHeading = /^ *(\d{1,7}):(\d{1,5}) /;
/** Where a tool prints the place, from the line that shows the failure. */
const nearDiagnostic = [0, 1, 2, -1, -2];
const nearTest = Array.from({ length: 30 }, (_, offset) => offset);

/** The line and column that the output gives, near line `at`, for a place in the failure's file. */
export function positionOf({ file, cause, line: known }: Failure, lines: readonly string[], at: number) {
  // A reader that gives a test's line knows better than a search, which may find that of another test.
  if (file === undefined || (known !== undefined && cause !== "compile")) return undefined;
  const name = posix.basename(file);
  for (const offset of cause === "compile" ? nearDiagnostic : nearTest) {
    const text = lines[at + offset] ?? "";
    const start = text.indexOf(name);
    const own = offset === 0 ? underHeading.exec(text) : null;
    const [, line, column] = own ?? (start < 0 ? null : afterFile.exec(text.slice(start + name.length))) ?? [];
    if (line !== undefined) return { line: Number(line), column };
  }
  return undefined;
}
