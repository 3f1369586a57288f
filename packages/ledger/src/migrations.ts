import { InputError } from "@crossexamine/core";
import { fileEveryCase } from "./claims/filing.ts";
import { claimTimeOf, parseBody } from "./columns.ts";
import { type Database, transaction } from "./driver.ts";
import { startAfresh } from "./faults.ts";
import { rowsUpTo } from "./rows.ts";

/** "CXLG", in the header of every ledger. */
const applicationId = 0x43_58_4c_47;

type Step = string | ((database: Database) => void);

/** Step n takes a ledger from version n to n + 1. Add steps; never change one that has been released. */
export const migrations: readonly Step[] = [
  `PRAGMA application_id = ${applicationId};
   CREATE TABLE cases (
     seq INTEGER PRIMARY KEY,
     id TEXT NOT NULL UNIQUE,
     created_at INTEGER NOT NULL,
     verdict TEXT NOT NULL,
     kind TEXT NOT NULL,
     reason_code TEXT NOT NULL,
     via TEXT NOT NULL,
     agent TEXT,
     session TEXT,
     search_text TEXT NOT NULL,
     previous_hash TEXT NOT NULL,
     hash TEXT NOT NULL
   );
   -- Apart, so that a scan of the cases does not read their evidence.
   CREATE TABLE bodies (seq INTEGER PRIMARY KEY, body TEXT NOT NULL);
   CREATE TABLE chain (base_seq INTEGER NOT NULL, base_hash TEXT NOT NULL, head_seq INTEGER NOT NULL, head_hash TEXT NOT NULL);
   INSERT INTO chain VALUES (0, '', 0, '');
   CREATE INDEX cases_by_time ON cases (created_at);
   CREATE INDEX cases_by_verdict ON cases (verdict, created_at);
   CREATE INDEX cases_by_kind ON cases (kind, created_at);
   CREATE INDEX cases_by_agent ON cases (agent, created_at);
   CREATE INDEX cases_by_via ON cases (via, created_at);
   CREATE INDEX cases_by_session ON cases (session, created_at);
   CREATE INDEX cases_by_facets ON cases (verdict, kind, agent, reason_code, via, created_at);`,
  `ALTER TABLE chain ADD COLUMN studies_hash TEXT NOT NULL DEFAULT '';
   ALTER TABLE chain ADD COLUMN writes INTEGER NOT NULL DEFAULT 0;
   CREATE TABLE studies (
     seq INTEGER PRIMARY KEY,
     id TEXT NOT NULL UNIQUE,
     name TEXT NOT NULL,
     case_id TEXT,
     created_at INTEGER NOT NULL,
     previous_hash TEXT NOT NULL,
     hash TEXT NOT NULL,
     body TEXT NOT NULL
   );
   CREATE INDEX studies_by_case ON studies (case_id);`,
  (database) => {
    database.exec(
      `ALTER TABLE cases ADD COLUMN claim INTEGER;
       ALTER TABLE cases ADD COLUMN weight INTEGER NOT NULL DEFAULT 0;
       ALTER TABLE cases ADD COLUMN superseded INTEGER NOT NULL DEFAULT 0;
       ALTER TABLE cases ADD COLUMN follows TEXT;
       -- The Cases up to here were masked by earlier rules. A step that comes with new rules moves this up again.
       ALTER TABLE chain ADD COLUMN last_old_seq INTEGER NOT NULL DEFAULT 0;
       UPDATE chain SET last_old_seq = head_seq;
       CREATE TABLE claim_keys (key TEXT, at INTEGER, seq INTEGER, PRIMARY KEY (key, at, seq)) WITHOUT ROWID;
       CREATE INDEX cases_by_claim ON cases (claim, weight);
       DROP INDEX cases_by_facets;`,
    );
    fileEveryCase(database);
    database.exec(
      `CREATE INDEX cases_by_facets ON cases (verdict, kind, agent, reason_code, via, created_at, superseded);
       CREATE INDEX counted_by_time ON cases (created_at) WHERE superseded = 0;
       CREATE INDEX cases_that_follow ON cases (seq) WHERE follows IS NOT NULL;`,
    );
  },

  (database) => {
    database.exec("DROP INDEX cases_by_facets; ALTER TABLE cases ADD COLUMN claimed_at INTEGER");
    const update = database.prepare("UPDATE cases SET claimed_at = coalesce(?, created_at) WHERE seq = ?");
    for (const { seq, body } of rowsUpTo(database, Number.MAX_SAFE_INTEGER)) {
      const stored = parseBody(body);
      update.run(stored ? claimTimeOf(stored) : null, Number(seq));
    }
    database.exec(
      "CREATE INDEX cases_by_facets ON cases (verdict, kind, agent, reason_code, via, created_at, claimed_at, superseded)",
    );
  },

  // An earlier release left the claim of a Case without a turn's key apart from that of the session's fork.
  (database) => {
    if (!database.prepare("SELECT 1 FROM chain WHERE last_old_seq > base_seq").get()) return;
    database.exec("DELETE FROM claim_keys; UPDATE cases SET claim = NULL");
    fileEveryCase(database);
  },
];

/** 0 for a database that nothing has been written to. Refuses one that this release must not touch. */
export function schemaVersion(database: Database, path: string, steps = migrations): number {
  // Everything is read in one statement, so that another process cannot set the ledger up halfway through.
  const header = database
    .prepare(
      `SELECT user_version, application_id, (SELECT count(*) FROM sqlite_schema) AS objects
       FROM pragma_user_version, pragma_application_id`,
    )
    .get();
  const version = Number(header?.user_version);
  if (version === 0 && header?.objects === 0) return 0;
  if (header?.application_id !== applicationId || version < 1) {
    throw new InputError(`${path} is not a Crossexamine ledger`, startAfresh);
  }
  if (version > steps.length) {
    const message = `The ledger ${path} has schema version ${version}, and this release reads up to ${steps.length}`;
    throw new InputError(message, "Upgrade Crossexamine.");
  }
  return version;
}

/** Applies every missing step, or none. */
export function migrate(database: Database, path: string, steps = migrations): void {
  transaction(database, "write", () => {
    // Read under the lock: another process may have migrated while this one waited.
    for (const step of steps.slice(schemaVersion(database, path, steps))) {
      if (typeof step === "string") database.exec(step);
      else step(database);
    }
    database.exec(`PRAGMA user_version = ${steps.length}`);
  });
}
