// What the server sends. The page imports these types, and no code, from here.
import type { Case, ProgressEvent, Study, Verdict } from "@crossexamine/core";
import type { Hearing } from "@crossexamine/council";
import type { CaseSummary, LedgerStats, TurnResult } from "@crossexamine/ledger";
import type { Report } from "@crossexamine/report";
import type { Problem } from "./problems.ts";
import type { RunKind, RunRequests } from "./requests.ts";

export type { Problem, RunKind, RunRequests };

/** What was settled on the command line. */
export interface Session {
  project: string;
  isRepository: boolean;
  target?: string;
  execute: boolean;
  allowNetwork: boolean;
  /** The seat that `--seat` named. */
  seat?: string;
  /** Every seat that is configured. */
  seats: string[];
  howToAddSeat: string;
  /** Some agent has the hook. */
  hasHook: boolean;
  /** The key with which others check this user's bundles. */
  publicKeyFile: string;
}

/** A proven change of behaviour is bad news, so it is counted apart from what else is `proven`. */
export type Series = Verdict | "change";

export type Counts = Partial<Record<Series, number>>;

export interface Chart {
  unit: "day" | "week" | "month" | "year";
  /** Oldest first and without gaps. `from` is the period's first day, in the time zone that was asked for. */
  periods: { from: string; counts: Counts }[];
  agents: { agent: string; counts: Counts }[];
  totals: Counts;
}

export interface Facets {
  total: number;
  agents: string[];
  kinds: string[];
}

export interface CasePage {
  cases: CaseSummary[];
  offset: number;
  pageSize: number;
  hasMore: boolean;
}

/** `durationMs` is that of the check's own run, and `failing` holds the first few failures. */
export type CheckRow = CaseSummary & { durationMs?: number; failing: string[] };

export interface TurnRow {
  at: string;
  result: TurnResult;
  /** Oldest first. */
  cases: CheckRow[];
}

export interface TurnPage extends Pick<LedgerStats, "breaks"> {
  turns: TurnRow[];
  hasMore: boolean;
  /** How many of the project's checks could not be run or judged. */
  unchecked: number;
}

/** What the transcript adds to a turn's Cases. It is empty once that is gone. */
export interface TurnOutline {
  prompt?: string;
  files: string[];
  bounces: string[];
}

export interface CaseDetail {
  case: Case;
  studies: Study[];
}

export interface Step {
  kind: "prompt" | "said" | "bounce" | "notice" | "command" | "edit" | "tool";
  text: string;
  at?: string;
  output?: string;
  /** Such as "exit 1". */
  result?: string;
  failed?: boolean;
  /** The Case quotes this step, or cites it as evidence. */
  role?: "quote" | "evidence";
}

export type TurnView = { steps: Step[] } | { missing: string };

export interface Replay {
  review: { headline: string; status: "supported" | "undecided" | "differs"; differences: string[]; limits: string[] };
  rerun?: { outcome: "reproduced" | "not_reproduced" | "could_not_run"; message: string; case: Case };
}

export interface RepairView {
  /** Names the preview in a request to revalidate or apply it. */
  preview: string;
  /** Only `verified` can be applied. `empty`: there is nothing that can be repaired. */
  state: "empty" | "verified" | "stale" | "applied";
  checkedAt: string;
  diff: string;
  fixed: Case[];
  remaining: Case[];
  rejected: { file: string; line: number; reason: string }[];
  /** Why it went stale, or could not be written. */
  problem?: Problem;
}

export interface RunResults {
  verify: Report;
  prove: Report;
  review: Report;
  scan: Report;
  repair: RepairView;
  ask: Hearing;
  replay: Replay;
}

export interface RunHead<Kind extends RunKind = RunKind> {
  id: string;
  kind: Kind;
  request: RunRequests[Kind];
  status: "running" | "cancelling" | "done" | "cancelled" | "failed";
  startedAt: string;
  endedAt?: string;
}

/** A run that was cancelled, or whose seat failed, may still have a result. */
export interface RunEnding<Kind extends RunKind = RunKind> {
  result?: RunResults[Kind];
  problem?: Problem;
}

export type RunMessage<Kind extends RunKind = RunKind> = { progress: ProgressEvent } | { ending: RunEnding<Kind> };

/** Sent on connecting, and whenever any of it changes. */
export interface Live {
  /** Changes with every write to the ledger. */
  head: number;
  /** The newest run of each kind, and after those the earlier hearings that reached a ruling. */
  runs: RunHead[];
}
