import type { Failure } from "@crossexamine/core";

/** A compiler's or linter's complaint. It is named by file and rule, since its line moves with every edit above it. */
export function diagnostic(file: string, rule: string | undefined, message: string): Failure {
  return { name: rule ? `${file} ${rule}` : file, file, message, cause: "compile" };
}

/** A formatter's complaint. It is the same whatever the lines, so that an edit to a file that was unformatted is not new. */
export const unformatted = (file: string): Failure => diagnostic(file, "unformatted", "File would be reformatted");
