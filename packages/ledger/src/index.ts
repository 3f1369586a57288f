export { appendToLedger } from "./append-to.ts";
export { isLedgerLocked } from "./faults.ts";
export type { CaseFilter, Page } from "./filter.ts";
export { type Ledger, type LedgerOptions, openLedger } from "./ledger.ts";
export type { LedgerProblem } from "./problem.ts";
export type { PruneOptions, PruneResult } from "./prune.ts";
export type { CaseSummary, LedgerStats, TimelineRow } from "./query.ts";
export type { StudyFilter } from "./studies.ts";
export type { Verification } from "./verify.ts";
