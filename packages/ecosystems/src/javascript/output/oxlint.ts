import type { ToolReader } from "../../contract/output.ts";
import { diagnostic } from "../../output/diagnostic.ts";
import { capture, matches } from "../../output/lines.ts";

const complaint = /^ {2}[x×] (?:([\w@/-]+\([\w/-]+\)): )?(\S.*)$/;
const pointer = /^ +(?:,-|╭─)\[(.+):\d+:\d+\]$/;

export const readOxlint: ToolReader = (lines, found) => {
  for (const [at, rule, message = ""] of matches(lines, complaint)) {
    // A long message takes a second line.
    const file = capture(lines.slice(at + 1, at + 4), pointer);
    if (file) found.failure(at, diagnostic(file, rule, message));
  }
};
