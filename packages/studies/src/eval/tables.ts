import type { Study } from "@crossexamine/core";
import { short, words } from "../shared/wording.ts";
import { type EntryResult, isCounted, tokensOf } from "./result.ts";

export function tablesOf(entries: readonly EntryResult[]): Study["tables"] {
  const tried = entries.filter(({ outcome, seconds }) => outcome !== "stopped" || seconds > 0);
  const tables = [
    {
      title: "Entries",
      columns: ["Entry", "Result", "Own test", "Attempts", "Tokens", "Seconds", "Case"],
      rows: tried.map((entry) => [
        entry.id,
        words(entry.outcome),
        entry.ownTest ?? (isCounted(entry) ? "none" : ""),
        entry.attempts.join(", ") || "none",
        String(tokensOf(entry)),
        String(entry.seconds),
        entry.caseIds[0] ?? "",
      ]),
    },
    {
      title: "Not counted",
      columns: ["Entry", "Why"],
      rows: tried
        .filter((entry) => !isCounted(entry) && entry.reason)
        .map(({ id, outcome, reason = "" }) => [id, `${words(outcome)}: ${short(reason, 300)}`]),
    },
  ];
  return tables.filter(({ rows }) => rows.length > 0);
}
