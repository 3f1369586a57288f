import type { Failure } from "@crossexamine/core";

/** A compiler's or linter's complaint. It is named by file and rule, since its line moves with every edit above it. */
export function diagnostic(file: string, rule: string | undefined, message: string): Failure {
  return { name: rule ? `${file} ${rule}` : file, file, message, cause: "compile" };
}
