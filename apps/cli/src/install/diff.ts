import type { FileChange } from "@crossexamine/installer";
import { neutralise } from "@crossexamine/report";
import { plural } from "@crossexamine/report/internal";
import { diffLines } from "diff";
import { masked } from "../io/masked.ts";

const mostShownLines = 6;
const mostShownColumns = 120;

/** The lines that come and go. Those around them are left out, since settings files hold keys. */
export function changedLines({ before = "", after = "", moveAsideTo, restoreFrom }: FileChange): string[] {
  // A hook that only moves to another file shows no added or removed lines.
  const parts = diffLines(moveAsideTo ? "" : masked(before), restoreFrom ? "" : masked(after));
  return parts.flatMap(({ added, removed, value }) => {
    if (!added && !removed) return [];
    const lines = neutralise(value).replace(/\n$/, "").split("\n");
    return lines.map((line) => `${added ? "+" : "-"} ${line}`);
  });
}

/** Shows a small change in full, and sums up a larger one in a sentence. */
export function summarised(lines: readonly string[]): readonly string[] {
  if (lines.length <= mostShownLines && lines.every(({ length }) => length <= mostShownColumns)) return lines;
  const changes = Object.entries({ "+": "adds", "-": "removes" }).flatMap(([sign, verb]) => {
    const own = lines.filter((line) => line.startsWith(sign));
    const call = /\bhook --(?:agent \w+|commit-msg)/.exec(own.join("\n"));
    return own.length > 0 ? `${verb} ${plural(own.length, "line")}${call ? `, which run cx ${call[0]}` : ""}` : [];
  });
  return [`${changes.join("; ")} (--dry-run shows them)`];
}
