import { type Case, type ClaimKind, InputError, maskAll, secretValues, type Verdict } from "@crossexamine/core";
import { knownValueTest } from "@crossexamine/core/internal";
import { type Breaks, countBreaks } from "./claims/breaks.ts";
import { bestOf } from "./claims/filing.ts";
import { parseBody, storable } from "./columns.ts";
import type { Database, Row } from "./driver.ts";
import { boundsOf, type CaseFilter, type Condition, conditionOf, type Page } from "./filter.ts";

/** Numbers of claims, each by its best Case. A value that no Case has is absent; Cases with no agent count under "unknown". */
export interface LedgerStats {
  total: number;
  byVerdict: Partial<Record<Verdict, number>>;
  byKind: Partial<Record<ClaimKind, number>>;
  byAgent: Record<string, number>;
  byReason: Record<string, number>;
  breaks: Breaks;
}

/** A Case without its evidence and other large fields. */
export type CaseSummary = Omit<Case, "evidence" | "failures" | "gates" | "hunt" | "setups">;

export interface TimelineRow {
  /** The day on which the claims were made, such as `2026-01-31`. */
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

const isOld = "seq <= (SELECT last_old_seq FROM chain) AS is_old";

/**
 * The Cases with the secrets masked that are recognised by now. That takes several times as long as reading one, so it
 * is done only to those that earlier rules masked, or that hold a value which has since become known.
 */
function casesOf(rows: readonly Row[]): Case[] {
  const known = secretValues(process.env);
  const holdsKnown = knownValueTest(known);
  return rows.map((row) => (row.is_old || holdsKnown(String(row.body)) ? maskAll(caseOf(row), known) : caseOf(row)));
}

// A missing database counts as an empty ledger, but a bad filter must still be reported.

/** The positions of a page's Cases, newest first. */
export function pageOf(database: Database | undefined, filter: CaseFilter & Page): number[] {
  const { sql, values } = conditionOf(filter);
  const bounds = boundsOf(filter);
  const page = `SELECT seq FROM cases WHERE ${sql} ORDER BY created_at DESC, seq DESC LIMIT ? OFFSET ?`;
  return (database?.prepare(page).all(...values, ...bounds) ?? []).map(({ seq }) => Number(seq));
}

/** In the order given, without any that have been pruned since. */
export function casesAt(database: Database | undefined, positions: readonly number[], body = "body"): Case[] {
  const statement = database?.prepare(
    `SELECT cases.id, ${body} AS body, ${isOld} FROM json_each(?) AS wanted CROSS JOIN cases ON seq = wanted.value
     LEFT JOIN bodies USING (seq) ORDER BY wanted.key`,
  );
  const cases: Case[] = [];
  // The text of all the Cases at once would take more memory than the Cases do.
  for (let first = 0; statement && first < positions.length; first += batchSize) {
    cases.push(...casesOf(statement.all(JSON.stringify(positions.slice(first, first + batchSize)))));
  }
  return cases;
}

const lightBody =
  "json_set(json_remove(body, '$.failures', '$.gates', '$.hunt', '$.setups'), '$.evidence', json('[]'))";

export const listSummaries = (database: Database | undefined, filter: CaseFilter & Page): CaseSummary[] =>
  casesAt(database, pageOf(database, filter), lightBody).map(({ evidence: _, ...summary }) => summary);

/** Few enough Cases to hold in memory. */
export const batchSize = 200;

/** The next batch of the Cases stored after position `after`. */
export function nextCases(database: Database | undefined, { sql, values }: Condition, after: number) {
  // If SQLite used an index for the filter, it would sort all the matches again for each batch.
  const batch = `SELECT seq, id FROM cases NOT INDEXED WHERE seq > ? AND ${sql} ORDER BY seq LIMIT ${batchSize}`;
  const statement = database?.prepare(`SELECT *, ${isOld} FROM (${batch}) LEFT JOIN bodies USING (seq) ORDER BY seq`);
  const rows = statement?.all(after, ...values) ?? [];
  return { cases: casesOf(rows), last: Number(rows.at(-1)?.seq) };
}

/** Some claims: those of the Cases with these whole ids, and all that were made in these sessions. */
export interface ClaimChoice {
  ids?: readonly string[];
  sessions?: readonly string[];
}

export function bestCases(database: Database | undefined, { ids = [], sessions = [] }: ClaimChoice): Case[] {
  const statement = database?.prepare(
    `SELECT ${bestOf("chosen.claim")} AS best FROM (
       SELECT claim FROM cases WHERE id IN (SELECT value FROM json_each(?))
       UNION SELECT claim FROM cases WHERE session IN (SELECT value FROM json_each(?))
     ) AS chosen ORDER BY claim`,
  );
  const rows = statement?.all(JSON.stringify(ids), JSON.stringify(sessions.map(storable))) ?? [];
  return casesAt(
    database,
    rows.map(({ best }) => Number(best)),
  );
}

export function supersededBy(database: Database | undefined, id: string): string | undefined {
  const best = `SELECT ${bestOf("cases.claim")} FROM cases WHERE id = ? AND superseded`;
  const row = database?.prepare(`SELECT id FROM cases AS best WHERE seq = (${best})`).get(id);
  return row && String(row.id);
}

export function getCase(database: Database | undefined, idOrPrefix: string): Case | undefined {
  const prefix = idOrPrefix.trim().toLowerCase();
  if (!database || !/^[0-9a-f]+$/.test(prefix)) return undefined;
  const [first, second] = database
    .prepare(
      `SELECT id, body, ${isOld} FROM cases LEFT JOIN bodies USING (seq) WHERE id >= ? AND id < ? ORDER BY id LIMIT 2`,
    )
    .all(prefix, `${prefix}g`);
  if (first && second) {
    const message = `Several Cases start with ${prefix}, such as ${first.id} and ${second.id}`;
    throw new InputError(message, "Give more of the id.");
  }
  return first && casesOf([first])[0];
}

/** A search reads every row, which is far quicker in the table's order than in that of an index made for grouping. */
const tableFor = ({ text, words }: CaseFilter) => (text || words ? "cases NOT INDEXED" : "cases");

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
    breaks: countBreaks(database, conditionOf({ ...filter, all: true })),
  };
}

const dayMs = 86_400_000;

export function countByDay(database: Database | undefined, filter: CaseFilter, minutesAhead: number): TimelineRow[] {
  const { sql, values } = conditionOf(filter);
  const statement = database?.prepare(
    `SELECT (claimed_at + ${Math.round(minutesAhead) * 60_000}) / ${dayMs} AS day, verdict, coalesce(agent, 'unknown') AS who, count(*) AS total
     FROM ${tableFor(filter)} WHERE ${sql} GROUP BY day, verdict, who ORDER BY day, verdict, who`,
  );
  return (statement?.all(...values) ?? []).map(({ day, verdict, who, total }) => ({
    day: new Date(Number(day) * dayMs).toISOString().slice(0, 10),
    verdict: verdict as Verdict,
    agent: String(who),
    count: Number(total),
  }));
}
