import { InputError } from "@crossexamine/core";
import { chainEnds } from "./chain.ts";
import { type Database, transaction } from "./driver.ts";
import { isLocked, startAfresh } from "./faults.ts";
import { type Moment, timeOf, wholeNumber } from "./filter.ts";
import { walkChain } from "./verify.ts";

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

function removeUpTo(database: Database, lastSeq: number, dryRun: boolean): PruneResult {
  const total = Number(database.prepare("SELECT count(*) AS total FROM cases").get()?.total);
  if (lastSeq === 0) return { removed: 0, kept: total };

  const ends = chainEnds(database);
  const walk = ends && walkChain(database, ends, lastSeq);
  if (!walk || walk.problems.length > 0) {
    throw new InputError("The ledger fails `cx ledger verify`, and pruning would hide that", startAfresh);
  }
  if (!dryRun) {
    database.prepare("DELETE FROM cases WHERE seq <= ?").run(lastSeq);
    database.prepare("DELETE FROM bodies WHERE seq <= ?").run(lastSeq);
    database.prepare("UPDATE chain SET base_seq = ?, base_hash = ?").run(walk.last.seq, walk.last.hash);
  }
  return { removed: walk.checked, kept: total - walk.checked };
}

function shrinkFile(database: Database): void {
  try {
    database.exec("VACUUM");
  } catch (error) {
    // The Cases are gone either way, and later ones will reuse the space.
    if (!isLocked(error)) throw error;
  }
}

export function pruneLedger(database: Database | undefined, options: PruneOptions): PruneResult {
  if (options.before === undefined && options.keep === undefined) {
    throw new InputError("Pruning needs a limit", "Give a date to prune before, or a number of Cases to keep.");
  }
  const before = options.before === undefined ? Number.MAX_SAFE_INTEGER : timeOf(options.before, "before");
  const keep = wholeNumber(options.keep ?? 0, "keep");
  const { dryRun = false } = options;
  if (!database) return { removed: 0, kept: 0 };

  const result = transaction(database, dryRun ? "read" : "write", () =>
    removeUpTo(database, lastRemovable(database, before, keep), dryRun),
  );
  if (!dryRun && result.removed > 0) shrinkFile(database);
  return result;
}
