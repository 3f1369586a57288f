import { InputError } from "@crossexamine/core";
import { chainEnds } from "./chain.ts";
import { unfileUpTo } from "./claims/filing.ts";
import { type Database, transaction } from "./driver.ts";
import { isHindrance, startAfresh } from "./faults.ts";
import { type Moment, timeOf, wholeNumber } from "./filter.ts";
import { removeStudies, walkStudies } from "./study-chain.ts";
import { damageIn, walkChain } from "./verify.ts";

/** With both limits, a Case goes only if both allow it. */
export interface PruneOptions {
  /** Remove the Cases created before this. */
  before?: Moment;
  /** Keep this many of the Cases stored last. */
  keep?: number;
  dryRun?: boolean;
}

export interface PruneResult {
  removed: number;
  kept: number;
  /** Counts the studies of removed Cases, and the studies from before the date that have no Case in the ledger. */
  removedStudies: number;
}

/** Only the chain's start can go, so removal stops at the first Case that must stay. */
function lastRemovable(database: Database, before: number, keep: number): number {
  const row = database
    .prepare(
      `SELECT seq FROM cases
       WHERE seq < coalesce((SELECT min(seq) FROM cases WHERE created_at >= ?), seq + 1)
         AND seq <= (SELECT seq FROM cases ORDER BY seq DESC LIMIT 1 OFFSET ?)
       ORDER BY seq DESC LIMIT 1`,
    )
    .get(before, keep);
  return Number(row?.seq ?? 0);
}

function removableStudies(database: Database, lastSeq: number, before: number): number[] {
  const statement = database.prepare(
    `SELECT studies.seq FROM studies LEFT JOIN cases ON cases.id = case_id
     WHERE coalesce(cases.seq <= ?, studies.created_at < ?)`,
  );
  return statement.all(lastSeq, before).map(({ seq }) => Number(seq));
}

function remove(database: Database, lastSeq: number, studies: number[], dryRun: boolean): PruneResult {
  const total = Number(database.prepare("SELECT count(*) AS total FROM cases").get()?.total);
  if (lastSeq === 0 && studies.length === 0) return { removed: 0, kept: total, removedStudies: 0 };

  const ends = damageIn(database, ["cases", "bodies", "studies"]) ? undefined : chainEnds(database);
  const walk = ends && walkChain(database, ends, lastSeq);
  if (!walk || walk.problems.length > 0 || (studies.length > 0 && walkStudies(database).problems.length > 0)) {
    throw new InputError("The ledger fails `cx ledger verify`, and pruning would hide that", startAfresh);
  }
  if (!dryRun) {
    database.prepare("DELETE FROM cases WHERE seq <= ?").run(lastSeq);
    database.prepare("DELETE FROM bodies WHERE seq <= ?").run(lastSeq);
    unfileUpTo(database, lastSeq);
    database
      .prepare("UPDATE chain SET base_seq = ?, base_hash = ?, writes = writes + 1")
      .run(walk.last.seq, walk.last.hash);
    if (studies.length > 0) removeStudies(database, studies);
  }
  return { removed: walk.checked, kept: total - walk.checked, removedStudies: studies.length };
}

function shrinkFile(database: Database): void {
  try {
    database.exec("VACUUM");
  } catch (error) {
    // It does no harm if the file cannot shrink: the Cases are gone, and later ones will reuse the space.
    if (!isHindrance(error)) throw error;
  }
}

export function pruneLedger(database: Database | undefined, options: PruneOptions): PruneResult {
  if (options.before === undefined && options.keep === undefined) {
    throw new InputError("Pruning needs a limit", "Give a date to prune before, or a number of Cases to keep.");
  }
  const before = options.before === undefined ? undefined : timeOf(options.before, "before");
  const keep = wholeNumber(options.keep ?? 0, "keep");
  const { dryRun = false } = options;
  if (!database) return { removed: 0, kept: 0, removedStudies: 0 };

  const result = transaction(database, dryRun ? "read" : "write", () => {
    const lastSeq = lastRemovable(database, before ?? Number.MAX_SAFE_INTEGER, keep);
    return remove(database, lastSeq, removableStudies(database, lastSeq, before ?? Number.MIN_SAFE_INTEGER), dryRun);
  });
  if (!dryRun && result.removed + result.removedStudies > 0) shrinkFile(database);
  return result;
}
