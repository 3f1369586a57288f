import { InputError, maskStudy, Study } from "@crossexamine/core";
import { insert, isUtcTime } from "./append.ts";
import { endsToExtend, linkHash } from "./chain.ts";
import { storable } from "./columns.ts";
import { type Database, type Row, type SqlValue, transaction } from "./driver.ts";
import { boundsOf, type CaseFilter, type Page, timeOf } from "./filter.ts";

export interface StudyFilter extends Page, Pick<CaseFilter, "since" | "until"> {
  /** The start of its id. */
  id?: string;
  /** A whole id. `null` selects the studies whose Case is not in the ledger, or that have none. */
  caseId?: string | null;
  name?: string;
  oldestFirst?: boolean;
}

const refusal = (fault: string) =>
  new InputError(`The ledger refused a study: ${fault}`, "Correct the study and add it again; nothing was stored.");

/** The Study as it will be stored: valid and masked. */
export function admitStudy(candidate: Study, knownSecrets: readonly string[]): Study {
  const { data, error } = Study.safeParse(candidate);
  if (error) throw refusal(`${error.issues[0]?.path.join(".") || "it"} is missing or invalid`);
  if (!isUtcTime(data.createdAt)) throw refusal("createdAt is not an ISO 8601 time in UTC");
  return maskStudy(data, knownSecrets);
}

export const studyColumns = ({ id, name, caseId, createdAt }: Study) => ({
  id: storable(id),
  name: storable(name),
  case_id: caseId === undefined ? null : storable(caseId),
  created_at: Date.parse(createdAt),
});

export function parseStudy(body: unknown): Study | undefined {
  try {
    return Study.parse(JSON.parse(String(body)));
  } catch {
    return undefined;
  }
}

export function appendStudy(database: Database, study: Study): void {
  const [body, columns] = [JSON.stringify(study), studyColumns(study)];
  transaction(database, "write", () => {
    const stored = database.prepare("SELECT body FROM studies WHERE id = ?").get(columns.id);
    if (stored?.body === body) return;
    if (stored) throw refusal(`another study has the id ${study.id}`);

    const previous = endsToExtend(database).studiesHash;
    const hash = linkHash(previous, body);
    insert(database, "studies", { ...columns, previous_hash: previous, hash, body });
    database.prepare("UPDATE chain SET studies_hash = ?, writes = writes + 1").run(hash);
  });
}

function studyOf(row: Row): Study {
  const stored = parseStudy(row.body);
  if (stored) return stored;
  const remedy = "Run `cx ledger verify`; if the ledger is intact, upgrade Crossexamine.";
  throw new InputError(`Study ${row.id} in the ledger cannot be read`, remedy);
}

export function listStudies(database: Database | undefined, filter: StudyFilter): Study[] {
  const { since = new Date(0), until } = filter;
  const values: SqlValue[] = [
    timeOf(since, "since"),
    until === undefined ? Number.MAX_SAFE_INTEGER : timeOf(until, "until"),
  ];
  const bounds = boundsOf(filter);
  const clauses = ["created_at >= ? AND created_at < ?"];
  const narrow = (clause: string, wanted: string | undefined) => {
    if (wanted === undefined) return;
    clauses.push(clause);
    values.push(storable(wanted));
  };
  narrow("instr(id, ?) = 1", filter.id);
  narrow("name = ?", filter.name);
  if (filter.caseId === null) clauses.push("NOT EXISTS (SELECT 1 FROM cases WHERE cases.id = case_id)");
  else narrow("case_id = ?", filter.caseId);

  const order = filter.oldestFirst ? "created_at, seq" : "created_at DESC, seq DESC";
  const statement = database?.prepare(
    `SELECT id, body FROM studies WHERE ${clauses.join(" AND ")} ORDER BY ${order} LIMIT ? OFFSET ?`,
  );
  return statement?.all(...values, ...bounds).map(studyOf) ?? [];
}
