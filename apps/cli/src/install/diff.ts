import type { FileChange } from "@crossexamine/installer";
import { neutralise, plural } from "@crossexamine/report/internal";
import { diffLines } from "diff";
import { masked } from "./advice.ts";

const shownLines = 10;
const shownColumns = 400;

/** The lines that come and go. Those around them are left out, since settings files hold keys. */
export function changedLines({ before = "", after = "", moveAsideTo, restoreFrom }: FileChange): string[] {
  // A hook that only moves is neither written nor lost.
  const parts = diffLines(moveAsideTo ? "" : masked(before), restoreFrom ? "" : masked(after));
  return parts.flatMap(({ added, removed, value }) => {
    if (!added && !removed) return [];
    const lines = neutralise(value).replace(/\n$/, "").split("\n");
    return lines.map((line) => `${added ? "+" : "-"} ${line}`);
  });
}

export function shortened(lines: readonly string[]): string[] {
  const shown = lines
    .slice(0, shownLines)
    .map((line) => (line.length > shownColumns ? `${line.slice(0, shownColumns)}…` : line));
  const rest = lines.length - shown.length;
  return rest > 0 ? [...shown, `… ${plural(rest, "more line")}; --verbose shows all`] : shown;
}
