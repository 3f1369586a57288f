import type { TotalsRow } from "./schema.ts";

const columns = ["agent", "kind", "claims", "proven", "refuted", "warnings", "unchecked"] as const;

/** The headings, then the rows. */
export const totalsTable = (totals: readonly TotalsRow[]): (string | number)[][] => [
  [...columns],
  ...totals.map((row) => columns.map((column) => row[column])),
];
