import { messageOf } from "@crossexamine/core";
import { type ChainEnds, chainEnds, type Link, linkHash } from "./chain.ts";
import { bestOf } from "./claims/filing.ts";
import { columnsOf, parseBody } from "./columns.ts";
import { type Database, type Row, transaction } from "./driver.ts";
import { isDamage } from "./faults.ts";
import type { LedgerProblem } from "./problem.ts";
import { rowsUpTo } from "./rows.ts";
import { walkStudies } from "./study-chain.ts";

export interface Verification {
  ok: boolean;
  /** How many stored Cases were checked. */
  checked: number;
  /** The hash that covers every Case so far; null before the first. */
  head: string | null;
  /** The same, for the chain of studies. */
  studies: { checked: number; head: string | null };
  problems: LedgerProblem[];
}

const positions = (first: number, last: number) =>
  first === last ? `The Case at position ${first} is` : `The Cases at positions ${first} to ${last} are`;

function problemWith(row: Row, kind: LedgerProblem["kind"], what: string): LedgerProblem {
  const message = `Case ${row.id} at position ${row.seq} ${what}.`;
  return { kind, position: Number(row.seq), caseId: String(row.id), message };
}

/** What is wrong with a row by itself, whatever its neighbours are. */
function contentProblem(row: Row): LedgerProblem | undefined {
  if (row.body === null) return problemWith(row, "removed", "has lost its content");
  if (linkHash(String(row.previous_hash), String(row.body)) !== row.hash) {
    return problemWith(row, "edited", "was changed after it was stored");
  }
  // The row is intact, but a later release wrote it, so this one cannot work out its columns.
  const stored = parseBody(row.body);
  const wrong = Object.entries(stored ? columnsOf(stored) : {}).filter(([name, value]) => row[name] !== value);
  if (wrong.length === 0) return undefined;
  return problemWith(row, "index_mismatch", `is indexed under the wrong ${wrong.map(([name]) => name).join(", ")}`);
}

/** What is wrong with a row's place after `previous`. `hashes` holds those of the whole chain. */
function linkProblem(row: Row, previous: Link, ends: ChainEnds, hashes: Set<unknown>): LedgerProblem | undefined {
  const seq = Number(row.seq);
  if (seq > previous.seq + 1) {
    const message = `${positions(previous.seq + 1, seq - 1)} missing, before Case ${row.id}.`;
    return { kind: "removed", position: previous.seq + 1, message };
  }
  if (row.previous_hash !== previous.hash) {
    return hashes.has(row.previous_hash)
      ? problemWith(row, "reordered", "does not follow the Case that it was stored after")
      : problemWith(row, "edited", "follows a Case that was rewritten or replaced");
  }
  const rewrittenHead = seq === ends.head.seq && row.hash !== ends.head.hash;
  return rewrittenHead ? problemWith(row, "edited", "is not the Case that was stored last") : undefined;
}

function missingEnd(last: number, expected: number): LedgerProblem | undefined {
  if (last >= expected) return undefined;
  return { kind: "truncated", position: last + 1, message: `${positions(last + 1, expected)} missing from the end.` };
}

const linkOf = ({ seq, hash }: Row): Link => ({ seq: Number(seq), hash: String(hash) });

/** Checks the chain from its base up to `lastSeq`. */
export function walkChain(database: Database, ends: ChainEnds, lastSeq: number) {
  const stored = database.prepare("SELECT hash FROM cases").all();
  const hashes = new Set([ends.base.hash, ...stored.map(({ hash }) => hash)]);
  const problems: LedgerProblem[] = [];
  let previous = ends.base;
  let checked = 0;

  for (const row of rowsUpTo(database, lastSeq)) {
    const seq = Number(row.seq);
    checked += 1;
    if (seq <= ends.base.seq || seq > ends.head.seq) {
      problems.push(problemWith(row, "inserted", "stands outside the chain"));
      continue;
    }
    const found = [linkProblem(row, previous, ends, hashes), contentProblem(row)];
    problems.push(...found.filter((problem) => problem !== undefined));
    previous = linkOf(row);
  }

  const truncation = missingEnd(previous.seq, Math.min(lastSeq, ends.head.seq));
  if (truncation) problems.push(truncation);
  return { checked, last: previous, problems };
}

/** A Case is left out of the counts only in favour of a better one about the same claim. */
function miscounted(database: Database): LedgerProblem[] {
  const best = bestOf("cases.claim");
  const rows = database
    .prepare(
      `SELECT seq, id FROM cases WHERE superseded IS NOT (seq <> ${best})
         OR (superseded AND NOT EXISTS (SELECT 1 FROM cases AS best WHERE best.seq = ${best} AND best.kind = cases.kind))`,
    )
    .all();
  return rows.map((row) => problemWith(row, "index_mismatch", "is counted wrongly among the Cases of its claim"));
}

const nothingChecked = (problems: LedgerProblem[]): Verification => ({
  ok: problems.length === 0,
  checked: 0,
  head: null,
  studies: { checked: 0, head: null },
  problems,
});

const damage = (message: string) => nothingChecked([{ kind: "damaged", message }]);

/** What SQLite's own check finds in the tables and their indexes. */
export function damageIn(database: Database, tables: readonly string[]): string | undefined {
  for (const table of tables) {
    const integrity = database.prepare(`PRAGMA integrity_check(${table})`).get()?.integrity_check;
    if (integrity !== "ok") return String(integrity).replaceAll("\n", " ");
  }
  return undefined;
}

/** Walks the Cases with no lock held for longer than one query, so that a long verification does not hold up an agent's hook. */
export function verifyLedger(database: Database | undefined): Verification {
  if (!database) return nothingChecked([]);
  try {
    return verifyChains(database);
  } catch (error) {
    if (isDamage(error)) return damage(`SQLite reports: ${messageOf(error)}.`);
    throw error;
  }
}

function verifyChains(database: Database): Verification {
  const found = damageIn(database, ["cases", "studies"]);
  if (found) return damage(`SQLite reports: ${found}.`);

  const { ends, lastStored } = transaction(database, "read", () => ({
    ends: chainEnds(database),
    lastStored: Number(database.prepare("SELECT max(seq) AS seq FROM cases").get()?.seq),
  }));
  if (!ends) return damage("The record of the chain's ends is missing.");

  const { checked, problems } = walkChain(database, ends, Math.max(lastStored, ends.head.seq));
  const prunedMeanwhile = chainEnds(database)?.base.seq !== ends.base.seq;
  if (prunedMeanwhile) return verifyLedger(database);
  // Where the chain is broken, the counts are off as a matter of course.
  if (problems.length === 0) problems.push(...miscounted(database));
  const { problems: ofStudies, ...studies } = transaction(database, "read", () => walkStudies(database));
  problems.push(...ofStudies);
  return { ok: problems.length === 0, checked, head: ends.head.hash || null, studies, problems };
}

/** What is wrong with one Case and with its two links. A row that was rewritten with its hash shows in the next. */
export function verifyCase(database: Database | undefined, id: string): LedgerProblem[] {
  if (!database) return [];
  return transaction(database, "read", () => {
    const ends = chainEnds(database);
    if (!ends) return damage("The record of the chain's ends is missing.").problems;
    const rowWhere = (condition: string, value: string | number) =>
      database.prepare(`SELECT * FROM cases LEFT JOIN bodies USING (seq) WHERE ${condition} LIMIT 1`).get(value);
    const row = rowWhere("id = ?", id);
    if (!row) return [];
    const own = linkOf(row);
    if (own.seq <= ends.base.seq || own.seq > ends.head.seq) {
      return [problemWith(row, "inserted", "stands outside the chain")];
    }
    const before = rowWhere("seq < ? ORDER BY seq DESC", own.seq);
    const after = rowWhere("seq > ? ORDER BY seq", own.seq);
    const hashes = new Set([ends.base.hash, before?.hash, row.hash, after?.hash]);
    return [
      contentProblem(row),
      linkProblem(row, before ? linkOf(before) : ends.base, ends, hashes),
      after ? linkProblem(after, own, ends, hashes) : missingEnd(own.seq, ends.head.seq),
    ].filter((problem) => problem !== undefined);
  });
}
