import { join } from "node:path";
import { tempDir } from "@crossexamine/testkit";
import { DatabaseSync } from "@photostructure/sqlite";
import { expect, onTestFinished, test } from "vitest";
import { listSessions, openTranscript, totalUsage } from "../../src/index.ts";
import { fixture, fixtureText, promptsOf, turnsOf } from "../support.ts";
import { outline } from "./support.ts";

const NOON = Date.UTC(2026, 0, 1, 12) / 1000;

/** The database stays open, as it does while Goose runs, so all of it is in the write-ahead log. */
function store() {
  const home = tempDir({ ".local/share/goose/sessions/keep": "" });
  const path = join(home, ".local/share/goose/sessions/sessions.db");
  const database = new DatabaseSync(path);
  onTestFinished(() => database.close());
  database.exec(`PRAGMA journal_mode = WAL; PRAGMA synchronous = OFF;
    CREATE TABLE sessions (id, name, session_type, working_dir, created_at, updated_at, accumulated_input_tokens);
    CREATE TABLE messages (id INTEGER PRIMARY KEY, session_id, role, content_json, created_timestamp INTEGER, metadata_json)`);
  function add(id, messages, { type = "user", cwd = "/p", created = "2026-01-01 12:00:00" } = {}) {
    database.prepare("INSERT INTO sessions VALUES (?, 'Sums', ?, ?, ?, ?, 7)").run(id, type, cwd, created, created);
    for (const { role, content, created = NOON, metadata = {} } of messages) {
      const row = [id, role, JSON.stringify(content), created, JSON.stringify(metadata)];
      database.prepare("INSERT INTO messages VALUES (NULL, ?, ?, ?, ?, ?)").run(...row);
    }
    return `${path}#${id}`;
  }
  return { home, path, add };
}

const user = (text, created?) => ({ role: "user", content: [{ type: "text", text }], created });
const call = (name, args, toolResult) => [
  { role: "assistant", content: [{ type: "toolRequest", id: "a", toolCall: { value: { name, arguments: args } } }] },
  { role: "user", content: [{ type: "toolResponse", id: "a", toolResult }] },
];
const result = (text, extra = {}) => ({ status: "success", value: { content: [{ type: "text", text }], ...extra } });

test("a session in the database reads as its export does", async () => {
  const { conversation, working_dir } = JSON.parse(fixtureText("goose/edges.json"));
  const path = store().add("20260101_1", conversation, { cwd: working_dir });
  expect((await openTranscript(path)).format).toBe("goose");
  const stored = await turnsOf(path, { include: "all" });
  expect(stored.map(outline)).toEqual((await turnsOf(fixture("goose/edges.json"))).map(outline));
  expect(stored[0]).toMatchObject({ sessionId: "20260101_1", cwd: "/home/dev/project" });
  expect(totalUsage(stored)).toMatchObject({ input: 1500, output: 150 });
});

test("a subagent's session is its call's work, and is not listed", async () => {
  const { add, home } = store();
  const path = add("main", [
    user("Go"),
    ...call("delegate", {}, result("Done", { _meta: { subagent_session_id: "sub" } })),
  ]);
  add("sub", [user("Task"), ...call("write", { path: "a", content: "x" }, result("Wrote a"))], { type: "sub_agent" });
  add("elsewhere", [user("Go")], { cwd: "/q" });
  add("unused", []);
  expect(outline((await turnsOf(path))[0])).toEqual(["tool delegate", "write a applied"]);
  expect(await listSessions({ folder: "/p", env: { HOME: home } })).toMatchObject([
    { path, format: "goose", title: "Sums", cwd: "/p", startedAt: "2026-01-01T12:00:00.000Z" },
  ]);
});

test("a fork's copied turns are inherited, and an imported session's old ones are not", async () => {
  const { add } = store();
  const later = { created: "2026-01-01 12:01:00" };
  const parent = add("parent", [user("First")]);
  const fork = add("fork", [user("First"), user("Second", NOON + 60)], later);
  const imported = add("imported", [user("Old")], later);
  const prompts = async (path) => promptsOf(await turnsOf(path));
  expect([await prompts(parent), await prompts(fork), await prompts(imported)]).toEqual([
    ["First"],
    ["Second"],
    ["Old"],
  ]);
});

test("an early version's tools are read, with no exit code and the session's tokens", async () => {
  const editor = (args) => call("developer__text_editor", { path: "a", ...args }, result("ok"));
  const path = store().add("old", [
    user("Go"),
    ...call("developer__shell", { command: "false" }, { status: "success", value: [{ type: "text", text: "" }] }),
    ...call("developer__shell", { command: "rm" }, { status: "error", error: "Declined" }),
    ...editor({ command: "view" }),
    ...editor({ command: "str_replace", old_str: "x", new_str: "y" }),
    ...call("todo__todo_write", { content: "- [x] One\n- [ ] Two" }, result("ok")),
  ]);
  const [turn] = await turnsOf(path, { include: "all" });
  expect(outline(turn)).toEqual([
    ...["$ false => null", "$ rm => stopped"],
    ...["read developer__text_editor", "update a applied", "read todo__todo_write"],
  ]);
  expect(turn).toMatchObject({
    usage: [{ input: 7 }],
    todos: [{ status: "completed" }, { text: "Two", status: "pending" }],
  });
});

test("a database without a session's id says how to name one", async () => {
  const transcript = await openTranscript(store().path);
  await expect(transcript.lastTurns(1)).rejects.toMatchObject({
    code: "not_found",
    remedy: expect.stringContaining("#SESSION"),
  });
});
