import type { Database, Row } from "./driver.ts";

/** Every Case's row with its body, in the order stored, a few at a time. */
export function* rowsUpTo(database: Database, lastSeq: number): Generator<Row> {
  const batch = database.prepare(
    "SELECT * FROM cases LEFT JOIN bodies USING (seq) WHERE seq > ? AND seq <= ? ORDER BY seq LIMIT 500",
  );
  let rows = batch.all(Number.MIN_SAFE_INTEGER, lastSeq);
  while (rows.length > 0) {
    yield* rows;
    rows = batch.all(Number(rows.at(-1)?.seq), lastSeq);
  }
}
