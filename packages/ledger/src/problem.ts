/** Something that verification found wrong with the ledger. */
export interface LedgerProblem {
  kind: "edited" | "removed" | "reordered" | "truncated" | "inserted" | "index_mismatch" | "damaged";
  /** The place in the chain, counted from 1. */
  position?: number;
  caseId?: string;
  /** Set if it is in the chain of studies, which no Case depends on. */
  ofStudies?: true;
  /** One sentence for people. */
  message: string;
}
