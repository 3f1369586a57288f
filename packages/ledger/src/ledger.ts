import { resolve } from "node:path";
import { type Case, InputError, secretValues } from "@crossexamine/core";
import { admit, appendCases } from "./append.ts";
import { connectIfPresent, connectOrCreate } from "./connect.ts";
import type { Database } from "./driver.ts";
import { explainingFaults } from "./faults.ts";
import { type CaseFilter, type Page, wholeNumber } from "./filter.ts";
import { type PruneOptions, type PruneResult, pruneLedger } from "./prune.ts";
import { countCases, getCase, type LedgerStats, listCases } from "./query.ts";
import { type Verification, verifyLedger } from "./verify.ts";

export interface LedgerOptions {
  /** How long to wait for another process's lock. Default: 30,000. */
  busyTimeoutMs?: number;
  /** Whether the first `append` may create the folder and the database. Default: true. Reading never does. */
  create?: boolean;
}

/** A locked, full, damaged or newer ledger makes any method throw an `InputError`. */
export interface Ledger {
  /** The database file, which may not exist yet. */
  readonly path: string;
  /**
   * Stores all the Cases or none, and returns them as stored, with secrets masked. They are on disk on return.
   * `knownSecrets` defaults to those in this process's environment. Appending the same Case again changes nothing.
   */
  append(cases: readonly Case[], knownSecrets?: readonly string[]): Case[];
  /** Newest first. */
  list(filter?: CaseFilter & Page): Case[];
  /** Undefined if no id starts so; an `InputError` if several do. */
  get(idOrPrefix: string): Case | undefined;
  stats(filter?: CaseFilter): LedgerStats;
  verify(): Verification;
  prune(options: PruneOptions): PruneResult;
  close(): void;
}

export function openLedger(folder: string, { busyTimeoutMs = 30_000, create = true }: LedgerOptions = {}): Ledger {
  const path = resolve(folder, "ledger.sqlite");
  const timeout = wholeNumber(Math.ceil(busyTimeoutMs), "busyTimeoutMs");
  let connection = explainingFaults(path, () => connectIfPresent(path, timeout));
  let closed = false;

  function use<Result>(work: (database: Database | undefined) => Result): Result {
    if (closed) throw new Error("The ledger was used after it was closed");
    return explainingFaults(path, () => {
      // Another process may have created the ledger since it was opened.
      connection ??= connectIfPresent(path, timeout);
      return work(connection);
    });
  }

  function append(cases: readonly Case[], knownSecrets: readonly string[] = secretValues(process.env)): Case[] {
    const admitted = cases.map((candidate) => admit(candidate, knownSecrets));
    if (admitted.length === 0) return admitted;
    use((database) => {
      if (!database && !create) throw new InputError(`There is no ledger at ${path}`, "Open it with `create` set.");
      connection = database ?? connectOrCreate(path, timeout);
      appendCases(connection, admitted);
    });
    return admitted;
  }

  return {
    path,
    append,
    list: (filter = {}) => use((database) => listCases(database, filter)),
    get: (idOrPrefix) => use((database) => getCase(database, idOrPrefix)),
    stats: (filter = {}) => use((database) => countCases(database, filter)),
    verify: () => use(verifyLedger),
    prune: (options) => use((database) => pruneLedger(database, options)),
    close() {
      if (!closed) connection?.close();
      closed = true;
    },
  };
}
