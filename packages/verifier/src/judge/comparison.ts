import type { Failure, KnownRuling } from "@crossexamine/core";

/** The failures of a check's first run, sorted by what the other runs and the facts say about each. */
export interface Comparison {
  /** They are new, repeat, and belong to the changes. */
  broken: Failure[];
  /** They were there before the changes, perhaps with other values. */
  old: Failure[];
  /** Neither could be shown. */
  unsettled: { failure: Failure; reason: KnownRuling["reason"] }[];
}
