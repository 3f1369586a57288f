import { stripVTControlCharacters } from "node:util";
import type { Mishap } from "./run-steps.ts";

const trouble = /error|\bERR|fatal|failed|not found|cannot|could not|unable|no such|missing|refused/i;
const boilerplate = /complete log|^\w+ (?:warn|notice)|^(?:note|hint|info):? |^\w+ error\s*$/i;
const most = { lines: 5, characters: 200 };

const clip = (line: string) => (line.length > most.characters ? `${line.slice(0, most.characters)}…` : line);

/** A few lines on a failed command: how it ended, and what it said of the cause. */
export function diagnose({ argv, ending, exitCode, output }: Mishap): string {
  const lines = stripVTControlCharacters(output)
    .split(/[\r\n]+/)
    .map((line) => line.replace(/\p{Cc}/gu, " ").trim())
    .filter((line) => line !== "" && !boilerplate.test(line));
  const telling = [...new Set(lines.filter((line) => trouble.test(line)))];
  const shown = telling.length > 0 ? telling.slice(0, most.lines) : lines.slice(-most.lines);
  const how = ending === "exited" ? `exited with ${exitCode}` : `did not finish (${ending.replaceAll("_", " ")})`;
  return [`\`${clip(argv.join(" "))}\` ${how}.`, ...shown.map(clip)].join("\n");
}
