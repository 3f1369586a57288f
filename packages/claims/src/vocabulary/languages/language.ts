import type { AgentClaimKind, CheckClaimKind } from "@crossexamine/core";

/** The common phrasings of a language other than English. */
export interface Language {
  /** What each check is called. */
  nouns: Record<CheckClaimKind, RegExp>;
  /** What follows a check's name to say that it passed. It must end its clause. */
  passed: RegExp;
  /** What stands before a check's name to mean all of it. */
  all: RegExp;
  /** What may stand before a check's name without narrowing it. */
  article?: RegExp;
  /** Whole phrasings. Those for files hold the path. */
  phrases: Partial<Record<AgentClaimKind, RegExp>>;
  /** Negations, hedges, conditions, plans, requests and reported speech. One of these silences its sentence. */
  unasserted: RegExp;
  /** Says that a check failed or was not run. */
  trouble: RegExp;
}
