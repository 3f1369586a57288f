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

/** The number of the claim that earlier Cases have examined too. It is the position of the first of them. */
export function findClaim(database: Database, matches: readonly Match[]): number | undefined {
  const lastUnder = database.prepare(
    `SELECT seq, claim, ${bestOf("cases.claim")} AS best FROM cases
     WHERE seq = (SELECT seq FROM claim_keys WHERE key = ? AND at <= ? ORDER BY at DESC, seq DESC LIMIT 1)`,
  );
  for (const { key, at, use, fits } of matches) {
    const row = use === "file" ? undefined : lastUnder.get(key, at);
    const candidate = row && caseAt(database, row.seq);
    if (!row || !candidate) continue;
    const best = row.best === row.seq ? candidate : caseAt(database, row.best);
    if (fits(candidate, best ?? candidate)) return Number(row.claim);
  }
  return undefined;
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
    const claim = findClaim(database, matches) ?? seq;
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
