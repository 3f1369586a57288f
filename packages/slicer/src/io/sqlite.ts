import { createRequire } from "node:module";
import { reasonOf, TranscriptError } from "../errors.ts";
import type { Search } from "../format.ts";
import { type Fields, fields } from "../json.ts";

/** It is large, so the slicer leaves it to the program that needs it on an old Node. */
const FALLBACK = "@photostructure/sqlite";

export type Query = (sql: string, ...values: string[]) => Fields[];

/** An agent's database, and the words in which a failure to read it is explained. */
export interface Store {
  path: string;
  agent: string;
  /** How else the user can get at a session. */
  remedy: string;
}

export const isDatabase = (head: string): boolean => head.startsWith("SQLite format 3\0");

/** The part of the `node:sqlite` API that is used here. */
interface Driver {
  DatabaseSync: new (
    path: string,
    options: { readOnly: boolean },
  ) => {
    exec(sql: string): void;
    prepare(sql: string): { all(...values: string[]): Fields[] };
    close(): void;
  };
}

function loadDriver(): Driver {
  // Bundlers leave this `require` alone, as they must: the fallback holds a native binary.
  const load = createRequire(import.meta.url);
  // Node calls its SQLite experimental on stderr while it loads, and agents show a hook's stderr.
  const { emitWarning } = process;
  process.emitWarning = () => {};
  try {
    return process.getBuiltinModule("node:sqlite") ? load("node:sqlite") : load(FALLBACK);
  } finally {
    process.emitWarning = emitWarning;
  }
}

/** Reads one consistent state of a database that its owner may be writing to, write-ahead log included. */
export function readDatabase<Result>({ path, agent, remedy }: Store, read: (query: Query) => Result): Result {
  try {
    const database = new (loadDriver().DatabaseSync)(path, { readOnly: true });
    try {
      database.exec("PRAGMA busy_timeout = 1000; BEGIN");
      return read((sql, ...values) => database.prepare(sql).all(...values));
    } finally {
      database.close();
    }
  } catch (cause) {
    if (fields(cause).code === "MODULE_NOT_FOUND") {
      const message = `Cannot read ${path}, ${agent}'s database: Node ${process.versions.node} has no SQLite.`;
      throw new TranscriptError("unreadable", message, `Use Node 22.13 or later, or install ${FALLBACK}.`, { cause });
    }
    const message = `Cannot read ${path} as ${agent}'s database: ${reasonOf(cause).split("\n")[0]}.`;
    throw new TranscriptError("unreadable", message, remedy, { cause });
  }
}

/** One agent's unreadable store must not hide the other agents' sessions. */
export function sessionRows(store: Store, sql: string, report: Search["report"]): Fields[] {
  try {
    return readDatabase(store, (query) => query(sql));
  } catch (error) {
    report(store.path, error instanceof TranscriptError ? `${error.message} ${error.remedy}` : reasonOf(error));
    return [];
  }
}
