import { chainEnds, linkHash } from "./chain.ts";
import type { Database, Row } from "./driver.ts";
import type { LedgerProblem } from "./problem.ts";
import { parseStudy, studyColumns } from "./studies.ts";

/** Studies are read one at a time, since each can be large. */
function* studyRows(database: Database): Generator<Row> {
  const next = database.prepare("SELECT * FROM studies WHERE seq > ? ORDER BY seq LIMIT 1");
  for (let row = next.get(Number.MIN_SAFE_INTEGER); row; row = next.get(Number(row.seq))) yield row;
}

function faultOf(row: Row, previousHash: unknown): [LedgerProblem["kind"], string] | undefined {
  if (linkHash(String(row.previous_hash), String(row.body)) !== row.hash) {
    return ["edited", "was changed after it was stored"];
  }
  if (row.previous_hash !== previousHash) return ["removed", "follows a study that was removed, moved or rewritten"];
  const stored = parseStudy(row.body);
  const wrong = Object.entries(stored ? studyColumns(stored) : {}).find(([name, value]) => row[name] !== value);
  return wrong && ["index_mismatch", `is indexed under the wrong ${wrong[0]}`];
}

export function walkStudies(database: Database): { checked: number; head: string | null; problems: LedgerProblem[] } {
  const problems: LedgerProblem[] = [];
  let [checked, last] = [0, ""];
  for (const row of studyRows(database)) {
    const fault = faultOf(row, last);
    if (fault) problems.push({ kind: fault[0], ofStudies: true, message: `Study ${row.id} ${fault[1]}.` });
    [checked, last] = [checked + 1, String(row.hash)];
  }
  const head = chainEnds(database)?.studiesHash;
  if (last !== head)
    problems.push({ kind: "truncated", ofStudies: true, message: "The study stored last is missing or rewritten." });
  return { checked, head: head || null, problems };
}

/** The studies to remove can be anywhere in the chain, so the rest are linked anew. Verify the chain first. */
export function removeStudies(database: Database, positions: readonly number[]): void {
  const remove = database.prepare("DELETE FROM studies WHERE seq = ?");
  for (const seq of positions) remove.run(seq);

  const relink = database.prepare("UPDATE studies SET previous_hash = ?, hash = ? WHERE seq = ?");
  let previous = "";
  for (const { seq, body } of studyRows(database)) {
    const hash = linkHash(previous, String(body));
    relink.run(previous, hash, Number(seq));
    previous = hash;
  }
  database.prepare("UPDATE chain SET studies_hash = ?").run(previous);
}
