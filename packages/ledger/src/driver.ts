import { createRequire } from "node:module";

export type SqlValue = string | number | null;

/** The part of the `node:sqlite` API that the ledger uses, which every version of both drivers has. */
export interface Database {
  exec(sql: string): void;
  prepare(sql: string): {
    run(...values: SqlValue[]): unknown;
    get(...values: SqlValue[]): Row | undefined;
    all(...values: SqlValue[]): Row[];
  };
  close(): void;
}
export type Row = Record<string, unknown>;

interface Driver {
  DatabaseSync: new (path: string) => Database;
}

/** Node calls its SQLite experimental on stderr while it loads, and agents show a hook's stderr. */
function builtInDriver(): Driver | undefined {
  const { emitWarning } = process;
  process.emitWarning = () => {};
  try {
    return process.getBuiltinModule("node:sqlite") as Driver | undefined;
  } finally {
    process.emitWarning = emitWarning;
  }
}

export function openDatabase(path: string): Database {
  // Bundlers leave this `require` alone, as they must: the package holds a native binary.
  const driver: Driver = builtInDriver() ?? createRequire(import.meta.url)("@photostructure/sqlite");
  const database = new driver.DatabaseSync(path);
  // The memory of a statement is freed only between turns of the event loop, so each is prepared once.
  const statements = new Map<string, ReturnType<Database["prepare"]>>();
  return {
    exec: (sql) => database.exec(sql),
    close: () => database.close(),
    prepare(sql) {
      const statement = statements.get(sql) ?? database.prepare(sql);
      statements.set(sql, statement);
      return statement;
    },
  };
}

/** A `write` takes the lock at once: SQLite does not wait for a reader that turns into a writer. */
export function transaction<Result>(database: Database, mode: "read" | "write", work: () => Result): Result {
  database.exec(mode === "write" ? "BEGIN IMMEDIATE" : "BEGIN");
  try {
    const result = work();
    database.exec("COMMIT");
    return result;
  } catch (error) {
    try {
      database.exec("ROLLBACK");
    } catch {
      // After some faults, such as a full disk, SQLite has already rolled back.
    }
    throw error;
  }
}
