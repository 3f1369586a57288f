import type { Case } from "@crossexamine/core";
import { columnsOf, parseBody, rankingColumnsOf } from "../columns.ts";
import type { Database } from "../driver.ts";
import { rowsUpTo } from "../rows.ts";
import { type Match, matchesOf } from "./same-claim.ts";

/** Selects the position of the best Case of a claim, among those that meet a condition. */
export const bestOf = (claim: string, condition = "TRUE"): string =>
  `(SELECT seq FROM cases AS rival INDEXED BY cases_by_claim WHERE rival.claim = ${claim} AND ${condition}
    ORDER BY weight DESC, seq DESC LIMIT 1)`;

const caseAt = (database: Database, seq: unknown) =>
  parseBody(database.prepare("SELECT body FROM bodies WHERE seq = ?").get(Number(seq))?.body);

/** The earlier Case that a match finds, and the number of its claim. */
function findMatch(database: Database, { key, at, use, fits }: Match): { candidate: Case; claim: number } | undefined {
  const lastUnder = `SELECT seq, claim, ${bestOf("cases.claim")} AS best FROM cases
     WHERE seq = (SELECT seq FROM claim_keys WHERE key = ? AND at <= ? ORDER BY at DESC, seq DESC LIMIT 1)`;
  const row = use === "file" ? undefined : database.prepare(lastUnder).get(key, at);
  const candidate = row && caseAt(database, row.seq);
  if (!row || !candidate) return undefined;
  const best = row.best === row.seq ? candidate : caseAt(database, row.best);
  return fits(candidate, best ?? candidate) ? { candidate, claim: Number(row.claim) } : undefined;
}

/** Whether the claim has a Case with a turn's key. */
const hasTurnKey = (database: Database, claim: number) =>
  database
    .prepare("SELECT seq FROM cases INDEXED BY cases_by_claim WHERE claim = ?")
    .all(claim)
    .some(({ seq }) => caseAt(database, seq)?.origin.turnKey !== undefined);

/** Makes one claim of two, and returns its number. */
function joinClaims(database: Database, one: number, other: number): number {
  const claim = Math.min(one, other);
  database.prepare("UPDATE cases SET claim = ? WHERE claim = ?").run(claim, Math.max(one, other));
  database.prepare(`UPDATE cases SET superseded = (seq <> ${bestOf("?")}) WHERE claim = ?`).run(claim, claim);
  return claim;
}

/**
 * The number of the claim that earlier Cases have examined too. It is the position of the first of them. A fork may give
 * a turn new times, so Cases from before there were keys can stand apart until one with both a key and their time comes.
 */
export function settleClaim(database: Database, matches: readonly Match[]): number | undefined {
  let claim: number | undefined;
  let isByKey = false;
  for (const match of matches) {
    if (claim !== undefined && !(isByKey && match.isByTime)) continue;
    const found = findMatch(database, match);
    if (!found || found.claim === claim) continue;
    if (claim === undefined) [claim, isByKey] = [found.claim, found.candidate.origin.turnKey !== undefined];
    else if (!hasTurnKey(database, found.claim)) claim = joinClaims(database, claim, found.claim);
  }
  return claim;
}

/** Lets later Cases find the newest one. Says whether an earlier Case is better, and else supersedes the best so far. */
export function fileCase(database: Database, matches: readonly Match[], { seq, claim, weight }: Filed): boolean {
  for (const { key, at, use } of matches) {
    if (use !== "seek") database.prepare("INSERT INTO claim_keys VALUES (?, ?, ?)").run(key, at, seq);
  }
  if (claim === seq) return false;
  const best = database.prepare(`SELECT seq, weight FROM cases WHERE seq = ${bestOf("?")}`).get(claim);
  if (Number(best?.weight) > weight) return true;
  database.prepare("UPDATE cases SET superseded = 1 WHERE seq = ?").run(Number(best?.seq));
  return false;
}

interface Filed {
  seq: number;
  claim: number;
  weight: number;
}

const findingIn = (found: Case) => JSON.stringify({ ...found, id: undefined, createdAt: undefined });

/** The claim's last Case from the same source, if it differs from this one only in its id and its time. */
export function findRepeated(database: Database, claim: number, found: Case): Case | undefined {
  const { via, session } = columnsOf(found);
  const last = database
    .prepare("SELECT max(seq) AS seq FROM cases INDEXED BY cases_by_claim WHERE claim = ? AND via = ? AND session IS ?")
    .get(claim, via, session);
  const stored = caseAt(database, last?.seq);
  return stored && findingIn(stored) === findingIn(found) ? stored : undefined;
}

/** Sorts the Cases of an older ledger into claims. Their content and their hashes stay as they are. */
export function fileEveryCase(database: Database): void {
  const update = database.prepare("UPDATE cases SET claim = ?, weight = ?, superseded = ?, follows = ? WHERE seq = ?");
  for (const row of rowsUpTo(database, Number.MAX_SAFE_INTEGER)) {
    const [seq, stored] = [Number(row.seq), parseBody(row.body)];
    const matches = stored ? matchesOf(stored) : [];
    const { weight, follows } = stored ? rankingColumnsOf(stored) : { weight: 0, follows: null };
    const claim = settleClaim(database, matches) ?? seq;
    update.run(claim, weight, Number(fileCase(database, matches, { seq, claim, weight })), follows, seq);
  }
}

/** After pruning, a claim that has lost its best Case is counted by the best that remains. */
export function unfileUpTo(database: Database, lastSeq: number): void {
  database.prepare("DELETE FROM claim_keys WHERE seq <= ?").run(lastSeq);
  database
    .prepare(`UPDATE cases SET superseded = 0 WHERE superseded AND claim <= ? AND seq = ${bestOf("cases.claim")}`)
    .run(lastSeq);
}
