import { type Case, type ClaimKind, InputError, type ReasonCode, type Verdict } from "@crossexamine/core";
import { parseBody } from "./columns.ts";
import type { Database, Row } from "./driver.ts";
import { boundsOf, type CaseFilter, type Condition, conditionOf, type Page } from "./filter.ts";

/** Numbers of Cases. A value that no Case has is absent; Cases with no agent count under "unknown". */
export interface LedgerStats {
  total: number;
  byVerdict: Partial<Record<Verdict, number>>;
  byKind: Partial<Record<ClaimKind, number>>;
  byAgent: Record<string, number>;
  byReason: Record<string, number>;
  /** How often the hook found that an agent had broken a check, and how many of those the agent mended when sent back. */
  breaks: { caught: number; repaired: number };
}

/** A Case without its evidence and other large fields. */
export type CaseSummary = Omit<Case, "evidence" | "failures" | "gates" | "hunt" | "setups">;

export interface TimelineRow {
  /** Such as `2026-01-31`, in UTC. */
  day: string;
  verdict: Verdict;
  /** "unknown" for Cases with no agent. */
  agent: string;
  count: number;
}

function caseOf(row: Row): Case {
  const stored = parseBody(row.body);
  if (stored) return stored;
  const remedy = "Run `cx ledger verify`; if the ledger is intact, upgrade Crossexamine.";
  throw new InputError(`Case ${row.id} in the ledger cannot be read`, remedy);
}

// A missing database counts as an empty ledger, but a bad filter must still be reported.

function pageOf(database: Database | undefined, filter: CaseFilter & Page, body: string): Case[] {
  const { sql, values } = conditionOf(filter);
  const bounds = boundsOf(filter);
  const newestFirst = "ORDER BY created_at DESC, seq DESC";
  const page = `SELECT seq, id, created_at FROM cases WHERE ${sql} ${newestFirst} LIMIT ? OFFSET ?`;
  const query = `SELECT id, ${body} AS body FROM (${page}) LEFT JOIN bodies USING (seq) ${newestFirst}`;
  return (database?.prepare(query).all(...values, ...bounds) ?? []).map(caseOf);
}

export const listCases = (database: Database | undefined, filter: CaseFilter & Page): Case[] =>
  pageOf(database, filter, "body");

const lightBody =
  "json_set(json_remove(body, '$.failures', '$.gates', '$.hunt', '$.setups'), '$.evidence', json('[]'))";

export const listSummaries = (database: Database | undefined, filter: CaseFilter & Page): CaseSummary[] =>
  pageOf(database, filter, lightBody).map(({ evidence: _, ...summary }) => summary);

/** The Cases stored after position `after`, few enough to hold in memory. */
export function nextCases(database: Database | undefined, { sql, values }: Condition, after: number) {
  // If SQLite used an index for the filter, it would sort all the matches again for each batch.
  const batch = `SELECT seq, id FROM cases NOT INDEXED WHERE seq > ? AND ${sql} ORDER BY seq LIMIT 200`;
  const statement = database?.prepare(`SELECT * FROM (${batch}) LEFT JOIN bodies USING (seq) ORDER BY seq`);
  const rows = statement?.all(after, ...values) ?? [];
  return { cases: rows.map(caseOf), last: Number(rows.at(-1)?.seq) };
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

/** A search reads every row, which is far quicker in the table's order than in that of an index made for grouping. */
const tableFor = ({ text }: CaseFilter) => (text ? "cases NOT INDEXED" : "cases");

/** Largest first. */
function totalsBy(groups: readonly Row[], column: string): Record<string, number> {
  const totals = new Map<string, number>();
  for (const group of groups) {
    const key = String(group[column] ?? "unknown");
    totals.set(key, (totals.get(key) ?? 0) + Number(group.total));
  }
  return Object.fromEntries([...totals].sort(([, a], [, b]) => b - a));
}

const mended = new Set<unknown>([
  "rerun_passed",
  "only_old_failures",
  "change_undone",
  "not_reached",
] satisfies ReasonCode[]);

/** A break that is still there at the turn's next stop is the same break. */
function countBreaks(database: Database | undefined, filter: CaseFilter): LedgerStats["breaks"] {
  const { sql, values } = conditionOf(filter);
  const [follows, ofHook] = ["json_extract(body, '$.work.follows')", "kind = 'work_done' AND via = 'hook'"];
  const table = "cases JOIN bodies USING (seq)";
  const readable = `${ofHook} AND json_valid(body)`;
  const caught = database
    ?.prepare(`SELECT id FROM ${table} WHERE ${readable} AND verdict = 'refuted' AND ${follows} IS NULL AND ${sql}`)
    .all(...values);
  if (!database || !caught?.length) return { caught: 0, repaired: 0 };
  const later = database
    .prepare(
      `SELECT id, reason_code, ${follows} AS follows FROM ${table} WHERE ${readable} AND ${follows} IS NOT NULL ORDER BY seq`,
    )
    .all();
  const firstOf = new Map<unknown, unknown>(caught.map(({ id }) => [id, id]));
  const lastReason = new Map<unknown, unknown>();
  for (const row of later) {
    if (!firstOf.has(row.follows)) continue;
    firstOf.set(row.id, firstOf.get(row.follows));
    lastReason.set(firstOf.get(row.follows), row.reason_code);
  }
  return { caught: caught.length, repaired: [...lastReason.values()].filter((code) => mended.has(code)).length };
}

export function countCases(database: Database | undefined, filter: CaseFilter): LedgerStats {
  const { sql, values } = conditionOf(filter);
  const facets = "verdict, kind, agent, reason_code";
  const statement = database?.prepare(
    `SELECT ${facets}, count(*) AS total FROM ${tableFor(filter)} WHERE ${sql} GROUP BY ${facets}`,
  );
  const groups = statement?.all(...values) ?? [];
  return {
    total: groups.reduce((sum, group) => sum + Number(group.total), 0),
    byVerdict: totalsBy(groups, "verdict"),
    byKind: totalsBy(groups, "kind"),
    byAgent: totalsBy(groups, "agent"),
    byReason: totalsBy(groups, "reason_code"),
    breaks: countBreaks(database, filter),
  };
}

const dayMs = 86_400_000;

export function countByDay(database: Database | undefined, filter: CaseFilter): TimelineRow[] {
  const { sql, values } = conditionOf(filter);
  const statement = database?.prepare(
    `SELECT created_at / ${dayMs} AS day, verdict, coalesce(agent, 'unknown') AS who, count(*) AS total
     FROM ${tableFor(filter)} WHERE ${sql} GROUP BY day, verdict, who ORDER BY day, verdict, who`,
  );
  return (statement?.all(...values) ?? []).map(({ day, verdict, who, total }) => ({
    day: new Date(Number(day) * dayMs).toISOString().slice(0, 10),
    verdict: verdict as Verdict,
    agent: String(who),
    count: Number(total),
  }));
}
