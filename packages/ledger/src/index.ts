export type { CaseFilter, Page } from "./filter.ts";
export { type Ledger, type LedgerOptions, openLedger } from "./ledger.ts";
export type { PruneOptions, PruneResult } from "./prune.ts";
export type { LedgerStats } from "./query.ts";
export type { LedgerProblem, Verification } from "./verify.ts";
