import { readFileSync } from "node:fs";
import { join } from "node:path";
import { tempDir } from "@crossexamine/testkit";
import { DatabaseSync } from "@photostructure/sqlite";
import { expect, onTestFinished, test } from "vitest";
import { findTranscripts } from "../src/index.ts";
import { exitCodesOf, fixture, fixtureText, turnsOf } from "./support.ts";

/** Recorded sessions in OpenCode's tables. The connection stays open, so the rows are still in the write-ahead log. */
function store(...names) {
  const dataHome = tempDir({ "opencode/log": "" });
  const path = join(dataHome, "opencode/opencode.db");
  const database = new DatabaseSync(path);
  onTestFinished(() => database.close());
  database.exec(`PRAGMA journal_mode = WAL; PRAGMA synchronous = OFF;
    CREATE TABLE session (id, parent_id, directory, time_updated, time_created, title, version, revert);
    CREATE TABLE message (id, session_id, time_created, data);
    CREATE TABLE part (id, message_id, session_id, data);`);
  const insert = (table, ...values) =>
    database.prepare(`INSERT INTO ${table} VALUES (${values.map(() => "?")})`).run(...values);
  const ids = names.map((name) => {
    const { info: session, messages } = JSON.parse(fixtureText(`opencode/${name}.json`));
    const { id, parentID = null, directory, time, title, version } = session;
    insert("session", id, parentID, directory, time.updated, time.created, title, version, null);
    for (const { info, parts } of messages.toReversed()) {
      insert("message", info.id, session.id, info.time.created, JSON.stringify({ ...info, id: undefined }));
      for (const part of parts.toReversed()) insert("part", part.id, info.id, session.id, JSON.stringify(part));
    }
    return session.id;
  });
  return { path, database, ids, env: { HOME: dataHome, XDG_DATA_HOME: dataHome } };
}

const withoutPositions = (turns) => JSON.stringify(turns, (key, value) => (key === "position" ? undefined : value));

test("stored main sessions are found, and read like their exports", async () => {
  const { path, ids, env } = store("bounce", "subagent", "subagent.2");
  const before = readFileSync(path);
  const found = await findTranscripts("/home/dev", { env });
  expect(found.map((session) => session.path)).toEqual([`${path}#${ids[1]}`, `${path}#${ids[0]}`]);
  expect(await findTranscripts("/home/other", { env })).toEqual([]);

  expect((await turnsOf(found[0].path)).map(exitCodesOf)).toEqual([[1]]);
  const exported = await turnsOf(fixture("opencode/bounce.json"));
  expect(withoutPositions(await turnsOf(found[1].path))).toBe(withoutPositions(exported));
  expect(readFileSync(path)).toEqual(before);
});

test("a write in progress neither blocks reading nor shows", async () => {
  const { path, ids, database } = store("bounce");
  database.exec("BEGIN IMMEDIATE; DELETE FROM message");
  expect(await turnsOf(`${path}#${ids[0]}`)).toHaveLength(2);
});

test.each(["", "#ses_none"])("a database with the session %j says how to name one", async (fragment) => {
  await expect(turnsOf(store("bounce").path + fragment)).rejects.toMatchObject({
    code: "not_found",
    remedy: expect.stringContaining("#SESSION"),
  });
});

test("another program's database is refused", async () => {
  const { path, database } = store();
  database.exec("DROP TABLE session");
  await expect(turnsOf(path)).rejects.toMatchObject({ code: "unreadable" });
});
