import { type Database, openDatabase } from "./driver.ts";
import { migrate, migrations } from "./migrations.ts";

/** An older ledger that cannot be migrated where it lies is migrated in memory, and can then be read but not written. */
export function migratedCopy(path: string, version: number): Database {
  const copy = openDatabase(":memory:");
  try {
    migrate(copy, path, migrations.slice(0, version));
    const tables = copy.prepare("SELECT name FROM sqlite_schema WHERE type = 'table'").all();
    copy.prepare("ATTACH ? AS stored").run(path);
    const fill = tables.map(
      ({ name }) => `DELETE FROM main.${name}; INSERT INTO main.${name} SELECT * FROM stored.${name}`,
    );
    copy.exec(`BEGIN; ${fill.join("; ")}; COMMIT; DETACH stored`);
    migrate(copy, path);
    copy.exec("PRAGMA query_only = TRUE");
    return copy;
  } catch (error) {
    copy.close();
    throw error;
  }
}
