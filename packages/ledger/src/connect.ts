import { closeSync, mkdirSync, openSync, statSync } from "node:fs";
import { dirname, resolve } from "node:path";
import { codeOf } from "@crossexamine/core";
import { type Database, openDatabase } from "./driver.ts";
import { isHindrance, isLedgerLocked } from "./faults.ts";
import { migrate, migrations, schemaVersion } from "./migrations.ts";
import { migratedCopy } from "./older-copy.ts";
import { refuseStrayLog } from "./stray-log.ts";

export const defaultBusyTimeoutMs = 30_000;

export const ledgerFile = (folder: string): string => resolve(folder, "ledger.sqlite");

/** SQLite would let everyone read the file. Its journal takes the file's mode. */
function createPrivately(path: string): void {
  mkdirSync(dirname(path), { recursive: true, mode: 0o700 });
  try {
    closeSync(openSync(path, "wx", 0o600));
  } catch (error) {
    if (codeOf(error) !== "EEXIST") throw error;
  }
}

function open(path: string, busyTimeoutMs: number): { database: Database; version: number } {
  refuseStrayLog(path);
  const database = openDatabase(path);
  try {
    // The rollback journal stays: unlike a write-ahead log, it can be read in a read-only folder, which .git is
    // in some agents' sandboxes, and needs no memory shared between a container and its host.
    database.exec(`PRAGMA busy_timeout = ${Math.ceil(busyTimeoutMs)}; PRAGMA synchronous = EXTRA`);
    return { database, version: schemaVersion(database, path) };
  } catch (error) {
    database.close();
    throw error;
  }
}

function upToDate(database: Database, path: string, version: number): Database {
  try {
    if (version < migrations.length) migrate(database, path);
    return database;
  } catch (error) {
    database.close();
    throw error;
  }
}

/** Undefined, and nothing is written, if there is no ledger yet. */
export function connectIfPresent(path: string, busyTimeoutMs: number): Database | undefined {
  if (!statSync(path, { throwIfNoEntry: false })) return undefined;
  const { database, version } = open(path, busyTimeoutMs);
  if (version === 0) return void database.close();
  try {
    return upToDate(database, path, version);
  } catch (error) {
    if (isHindrance(error) && !isLedgerLocked(error)) return migratedCopy(path, version);
    throw error;
  }
}

export function connectOrCreate(path: string, busyTimeoutMs: number): Database {
  createPrivately(path);
  const { database, version } = open(path, busyTimeoutMs);
  return upToDate(database, path, version);
}
