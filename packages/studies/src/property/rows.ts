import type { TestError } from "@crossexamine/core";
import { valuesIn } from "../shared/results.ts";

/** A test that flipped. */
export interface Row {
  name: string;
  error: TestError;
  /** What reached the fixed functions. */
  inputs: string[];
}

export interface RatedRow extends Row {
  standing: "new" | "repeats_example" | "repeats_row" | "other_failure" | "misses_fix";
}

/** A row that replays all of another's inputs may owe its failure to them, whatever else it calls. */
const replays = (row: Row, earlier: Row) => earlier.inputs.every((input) => row.inputs.includes(input));
const failsAlike = (row: Row, earlier: Row) => valuesIn(row.error) === valuesIn(earlier.error);

/** Which rows show the example's bug on an input of their own. If its inputs could not be seen, the failures' values decide. */
export function rateRows(rows: readonly Row[], example: Row): RatedRow[] {
  const isWatched = example.inputs.length > 0;
  const repeats = isWatched ? replays : failsAlike;
  const counted: Row[] = [];
  // Shared set-up would be the example's too. Any other input that every row has may be the only one that fails.
  const isEverywhere = (input: string) =>
    !example.inputs.includes(input) && rows.every(({ inputs }) => inputs.includes(input));
  const standingOf = (row: Row): RatedRow["standing"] => {
    const [one, other] = [row.error, example.error];
    if (one.kind !== other.kind || (one.kind === "exception" && one.name !== other.name)) return "other_failure";
    if (isWatched && row.inputs.length === 0) return "misses_fix";
    if (repeats(row, example)) return "repeats_example";
    if (counted.some((earlier) => repeats(row, earlier) || repeats(earlier, row))) return "repeats_row";
    if (counted.length > 0 && row.inputs.some(isEverywhere)) return "repeats_row";
    counted.push(row);
    return "new";
  };
  return rows.map((row) => ({ ...row, standing: standingOf(row) }));
}
