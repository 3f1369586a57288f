import { type Case, type ClaimKind, InputError, type Verdict } from "@crossexamine/core";
import { parseBody } from "./columns.ts";
import type { Database, Row } from "./driver.ts";
import { type CaseFilter, conditionOf, type Page, wholeNumber } from "./filter.ts";

/** Numbers of Cases. A value that no Case has is absent; Cases with no agent count under "unknown". */
export interface LedgerStats {
  total: number;
  byVerdict: Partial<Record<Verdict, number>>;
  byKind: Partial<Record<ClaimKind, number>>;
  byAgent: Record<string, number>;
  byReason: Record<string, number>;
}

function caseOf(row: Row): Case {
  const stored = parseBody(row.body);
  if (stored) return stored;
  const remedy = "Run `cx ledger verify`; if the ledger is intact, upgrade Crossexamine.";
  throw new InputError(`Case ${row.id} in the ledger cannot be read`, remedy);
}

// An absent database is an empty ledger, of which a bad filter is still an error.

export function listCases(database: Database | undefined, filter: CaseFilter & Page): Case[] {
  const { sql, values } = conditionOf(filter);
  const limit = filter.limit === undefined ? -1 : wholeNumber(filter.limit, "limit");
  const offset = wholeNumber(filter.offset ?? 0, "offset");
  const newestFirst = "ORDER BY created_at DESC, seq DESC";
  const page = `SELECT seq, id, created_at FROM cases WHERE ${sql} ${newestFirst} LIMIT ? OFFSET ?`;
  const statement = database?.prepare(`SELECT id, body FROM (${page}) LEFT JOIN bodies USING (seq) ${newestFirst}`);
  return statement?.all(...values, limit, offset).map(caseOf) ?? [];
}

export function getCase(database: Database | undefined, idOrPrefix: string): Case | undefined {
  const prefix = idOrPrefix.trim().toLowerCase();
  if (!database || !/^[0-9a-f]+$/.test(prefix)) return undefined;
  const [first, second] = database
    .prepare("SELECT id, body FROM cases LEFT JOIN bodies USING (seq) WHERE id >= ? AND id < ? ORDER BY id LIMIT 2")
    .all(prefix, `${prefix}g`);
  if (first && second) {
    const message = `Several Cases start with ${prefix}, such as ${first.id} and ${second.id}`;
    throw new InputError(message, "Give more of the id.");
  }
  return first && caseOf(first);
}

/** Largest first. */
function totalsBy(groups: readonly Row[], column: string): Record<string, number> {
  const totals = new Map<string, number>();
  for (const group of groups) {
    const key = String(group[column] ?? "unknown");
    totals.set(key, (totals.get(key) ?? 0) + Number(group.total));
  }
  return Object.fromEntries([...totals].sort(([, a], [, b]) => b - a));
}

export function countCases(database: Database | undefined, filter: CaseFilter): LedgerStats {
  const { sql, values } = conditionOf(filter);
  const facets = "verdict, kind, agent, reason_code";
  const statement = database?.prepare(`SELECT ${facets}, count(*) AS total FROM cases WHERE ${sql} GROUP BY ${facets}`);
  const groups = statement?.all(...values) ?? [];
  return {
    total: groups.reduce((sum, group) => sum + Number(group.total), 0),
    byVerdict: totalsBy(groups, "verdict"),
    byKind: totalsBy(groups, "kind"),
    byAgent: totalsBy(groups, "agent"),
    byReason: totalsBy(groups, "reason_code"),
  };
}
