import { Case, InputError, maskCase } from "@crossexamine/core";
import { endsToExtend, linkHash } from "./chain.ts";
import { fileCase, findRepeated, settleClaim } from "./claims/filing.ts";
import { matchesOf } from "./claims/same-claim.ts";
import { columnsOf } from "./columns.ts";
import { type Database, transaction } from "./driver.ts";

const caseId = /^[0-9a-f]{12}$/;
const utcTime = /^\d{4}-\d\d-\d\dT[\d:.]+Z$/;

export const isUtcTime = (text: string): boolean => utcTime.test(text) && !Number.isNaN(Date.parse(text));

const refusal = (fault: string) =>
  new InputError(`The ledger refused a Case: ${fault}`, "Correct the Case and append again; nothing was stored.");

/** The Case as it will be stored: valid and masked. */
export function admit(candidate: Case, knownSecrets: readonly string[]): Case {
  const { data, error } = Case.safeParse(candidate);
  if (error) throw refusal(`${error.issues[0]?.path.join(".") || "it"} is missing or invalid`);
  if (!caseId.test(data.id)) throw refusal("id is not 12 hexadecimal digits");
  if (!isUtcTime(data.createdAt)) throw refusal("createdAt is not an ISO 8601 time in UTC");
  return maskCase(data, knownSecrets);
}

export function insert(database: Database, table: string, row: Record<string, string | number | null>): void {
  const names = Object.keys(row);
  const sql = `INSERT INTO ${table} (${names.join(", ")}) VALUES (${names.map(() => "?").join(", ")})`;
  database.prepare(sql).run(...Object.values(row));
}

export interface AppendOptions {
  /** A Case that repeats a stored one in all but its id and its time is not stored, and that one is returned. */
  skipRepeats?: boolean;
}

/** Returns the Cases as the ledger has them. */
export function appendCases(database: Database, cases: readonly Case[], { skipRepeats }: AppendOptions = {}): Case[] {
  return transaction(database, "write", () => {
    let { head } = endsToExtend(database);
    const storedBody = database.prepare("SELECT body FROM cases JOIN bodies USING (seq) WHERE id = ?");

    const kept = cases.map((item) => {
      const body = JSON.stringify(item);
      const stored = storedBody.get(item.id);
      if (stored?.body === body) return item;
      if (stored) throw refusal(`another Case has the id ${item.id}`);

      const seq: number = head.seq + 1;
      const matches = matchesOf(item);
      const claim = settleClaim(database, matches) ?? seq;
      const repeated = skipRepeats && claim !== seq && findRepeated(database, claim, item);
      if (repeated) return repeated;

      const [columns, hash] = [columnsOf(item), linkHash(head.hash, body)];
      const superseded = Number(fileCase(database, matches, { seq, claim, weight: columns.weight }));
      insert(database, "cases", { seq, ...columns, claim, superseded, previous_hash: head.hash, hash });
      insert(database, "bodies", { seq, body });
      head = { seq, hash };
      return item;
    });
    database.prepare("UPDATE chain SET head_seq = ?, head_hash = ?, writes = writes + 1").run(head.seq, head.hash);
    return kept;
  });
}
