import { statSync } from "node:fs";
import { type Case, InputError, maskAll, type Study, secretValues } from "@crossexamine/core";
import { admit, appendCases } from "./append.ts";
import { connectIfPresent, connectOrCreate, defaultBusyTimeoutMs, ledgerFile } from "./connect.ts";
import type { Database } from "./driver.ts";
import { explainingFaults } from "./faults.ts";
import { type CaseFilter, conditionOf, type Page, wholeNumber } from "./filter.ts";
import type { LedgerProblem } from "./problem.ts";
import { type PruneOptions, type PruneResult, pruneLedger } from "./prune.ts";
import {
  batchSize,
  bestCases,
  type CaseSummary,
  type ClaimChoice,
  casesAt,
  countByDay,
  countCases,
  getCase,
  type LedgerStats,
  listSummaries,
  nextCases,
  pageOf,
  supersededBy,
  type TimelineRow,
} from "./query.ts";
import { admitStudy, appendStudy, listStudies, type StudyFilter } from "./studies.ts";
import { type ExaminedTurn, newestTurns } from "./turns.ts";
import { type Verification, verifyCase, verifyLedger } from "./verify.ts";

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
  /** Newest first. Like the counts, it gives the best Case of each claim, unless the filter asks for `all`. */
  list(filter?: CaseFilter & Page): Case[];
  /** As `list`, in batches that are read as they are needed, with no lock held in between. */
  batches(filter?: CaseFilter & Page): Iterable<Case[]>;
  /** As `list`, without the evidence. */
  summaries(filter?: CaseFilter & Page): CaseSummary[];
  /** In the order stored, a few at a time, with no lock held in between. It includes superseded Cases by default. */
  scan(filter?: CaseFilter): Iterable<Case>;
  /** The best Case of each of the claims, in the order in which they were first examined. */
  best(claims: ClaimChoice): Case[];
  /** The id of the better Case by which the claim of this one is counted, if there is one. `id` is whole. */
  supersededBy(id: string): string | undefined;
  /** Undefined if no id starts so; an `InputError` if several do. */
  get(idOrPrefix: string): Case | undefined;
  stats(filter?: CaseFilter): LedgerStats;
  /** Counts by day, verdict and agent, oldest first. Only those above zero. Days are `minutesAhead` of UTC's. */
  timeline(filter?: CaseFilter, minutesAhead?: number): TimelineRow[];
  /** The turns that were examined last, newest first, each with its Cases. */
  turns(limit: number): ExaminedTurn[];
  /** As `append`, for a Study. Its Case need not be in this ledger. */
  addStudy(study: Study, knownSecrets?: readonly string[]): Study;
  /** Newest first. */
  studies(filter?: StudyFilter): Study[];
  /** Grows whenever any process stores or prunes anything, and is cheap to poll. 0 before the first write. */
  head(): number;
  verify(): Verification;
  /** Checks one Case, by its whole id, and its links to its neighbours. The size of the ledger does not matter. */
  verifyCase(id: string): LedgerProblem[];
  prune(options: PruneOptions): PruneResult;
  close(): void;
}

export function openLedger(
  folder: string,
  { busyTimeoutMs = defaultBusyTimeoutMs, create = true }: LedgerOptions = {},
): Ledger {
  const path = ledgerFile(folder);
  const timeout = wholeNumber(Math.ceil(busyTimeoutMs), "busyTimeoutMs");
  let connection = explainingFaults(path, () => connectIfPresent(path, timeout));
  const fileId = () => statSync(path, { throwIfNoEntry: false })?.ino;
  let connectedTo = explainingFaults(path, fileId);
  let closed = false;

  function use<Result>(work: (database: Database | undefined) => Result): Result {
    if (closed) throw new Error("The ledger was used after it was closed");
    return explainingFaults(path, () => {
      // The ledger may have been created, or moved aside, since it was opened.
      if (fileId() !== connectedTo) {
        connection?.close();
        [connection, connectedTo] = [undefined, fileId()];
      }
      connection ??= connectIfPresent(path, timeout);
      return work(connection);
    });
  }

  function write(work: (database: Database) => void): void {
    use((database) => {
      if (!database && !create) throw new InputError(`There is no ledger at ${path}`, "Open it with `create` set.");
      connection = database ?? connectOrCreate(path, timeout);
      connectedTo = fileId();
      work(connection);
    });
  }

  function* inBatches(positions: readonly number[]): Generator<Case[]> {
    for (let first = 0; first < positions.length; first += batchSize) {
      yield use((database) => casesAt(database, positions.slice(first, first + batchSize)));
    }
  }

  return {
    path,
    append(cases, knownSecrets = secretValues(process.env)) {
      const admitted = cases.map((candidate) => admit(candidate, knownSecrets));
      if (admitted.length > 0) write((database) => appendCases(database, admitted));
      return admitted;
    },
    addStudy(study, knownSecrets = secretValues(process.env)) {
      const admitted = admitStudy(study, knownSecrets);
      write((database) => appendStudy(database, admitted));
      return admitted;
    },
    *scan(filter = {}) {
      const condition = conditionOf({ ...filter, all: filter.all ?? true });
      const after = (seq: number) => use((database) => nextCases(database, condition, seq));
      for (let batch = after(0); batch.cases.length > 0; batch = after(batch.last)) yield* batch.cases;
    },
    batches: (filter = {}) => inBatches(use((database) => pageOf(database, filter))),
    best: (claims) => use((database) => bestCases(database, claims)),
    supersededBy: (id) => use((database) => supersededBy(database, id)),
    summaries: (filter = {}) => use((database) => listSummaries(database, filter)),
    timeline: (filter = {}, minutesAhead = 0) => use((database) => countByDay(database, filter, minutesAhead)),
    turns: (limit) => newestTurns(inBatches(use((database) => pageOf(database, { statements: false }))), limit),
    studies: (filter = {}) =>
      use((database) => listStudies(database, filter).map((study) => maskAll(study, secretValues(process.env)))),
    head: () => use((database) => Number(database?.prepare("SELECT writes FROM chain").get()?.writes ?? 0)),
    list: (filter = {}) => use((database) => casesAt(database, pageOf(database, filter))),
    get: (idOrPrefix) => use((database) => getCase(database, idOrPrefix)),
    stats: (filter = {}) => use((database) => countCases(database, filter)),
    verify: () => use(verifyLedger),
    verifyCase: (id) => use((database) => verifyCase(database, id)),
    prune: (options) => use((database) => pruneLedger(database, options)),
    close() {
      if (!closed) connection?.close();
      closed = true;
    },
  };
}
