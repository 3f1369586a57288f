import pc from "picocolors";
import { neutralise } from "./text.ts";

/** A unified diff for the terminal, with no newline at its end. */
export function renderDiff(diff: string, { color = false } = {}): string {
  const colors = pc.createColors(color);
  const tinted = (line: string) => {
    if (/^(?:---|\+\+\+) [ab]\//.test(line)) return colors.bold(line);
    if (line.startsWith("@@")) return colors.dim(line);
    if (line.startsWith("+")) return colors.green(line);
    return line.startsWith("-") ? colors.red(line) : line;
  };
  return neutralise(diff).replace(/\n$/, "").split("\n").map(tinted).join("\n");
}
