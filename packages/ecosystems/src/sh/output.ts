import type { ToolReader } from "../contract/output.ts";
import { diagnostic } from "../output/diagnostic.ts";

export const readShellcheck: ToolReader = (lines, found) => {
  let file: string | undefined;
  for (const [at, line] of lines.entries()) {
    file = /^In (.+) line \d+:$/.exec(line)?.[1] ?? file;
    const [, rule, message = ""] = /^\s*\^[-^]* (SC\d+)(?: \(\w+\))?: (.*)$/.exec(line) ?? [];
    if (file && rule) found.failure(at, diagnostic(file, rule, message));
  }
};
