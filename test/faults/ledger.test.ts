import { copyFileSync, readFileSync, rmSync, truncateSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { tempDir } from "@crossexamine/testkit";
import { expect, test } from "vitest";
import { openDatabase } from "../../packages/ledger/src/driver.ts";
import { caseNumber, idOf } from "../../packages/ledger/test/cases.ts";
import { makeReadOnly } from "./mounts.ts";
import { answer, bounce, breakTest, failTest, filesIn, refusal, unchecked, world } from "./world.ts";

function withLedger(context) {
  const agent = world(context);
  agent.ledger((ledger) => ledger.append(Array.from({ length: 50 }, (_, index) => caseNumber(index + 1))));
  const file = join(agent.stateDir, "ledger.sqlite");
  const ledgerFiles = () => filesIn(agent.stateDir, (path) => path.startsWith(file));
  return { agent, file, ledgerFiles };
}

function ask(file, sql) {
  const database = openDatabase(file);
  try {
    return database.prepare(sql).get();
  } finally {
    database.close();
  }
}

function corruptRootOf(name, file) {
  const { rootpage, page_size: size } = ask(
    file,
    `SELECT * FROM sqlite_schema, pragma_page_size WHERE name = '${name}'`,
  );
  writeFileSync(file, readFileSync(file).fill(0xab, (rootpage - 1) * size, rootpage * size));
}

/** SQLite would copy this log's pages into whatever database lies beside it. */
function addForeignLog(file) {
  const other = join(tempDir(), "other.sqlite");
  const database = openDatabase(other);
  database.exec("PRAGMA journal_mode = WAL; CREATE TABLE notes (text); INSERT INTO notes VALUES ('hello')");
  copyFileSync(`${other}-wal`, `${file}-wal`);
  database.close();
}

test.for([
  ["garbage", (file) => writeFileSync(file, "This is no database. ".repeat(500))],
  ["cut short", (file) => truncateSync(file, 10_000)],
  ["corrupt in one page", (file) => corruptRootOf("bodies", file), ["list"]],
  ["beside another database's log", addForeignLog],
])(
  "a ledger that is %s is left untouched, and the agent goes free",
  async ([, damage, command = ["prune", "--keep", "1"]], context) => {
    const { agent, file, ledgerFiles } = withLedger(context);
    damage(file);
    const before = ledgerFiles();

    expect(await failTest(agent).stop()).toEqual(unchecked);
    expect(await agent.cx(["ledger", ...command])).toMatchObject(refusal(/ledger.* aside/));
    await agent.quiet();
    expect(agent.errors()).toMatchObject([{ remedy: expect.stringContaining("aside") }]);
    expect(ledgerFiles()).toEqual(before);

    rmSync(Object.keys(before).sort().at(-1));
    agent.ledger((ledger) => ledger.append([caseNumber(51)]));
    expect(agent.ledger((ledger) => ledger.verify()).ok).toBe(true);
  },
);

test("damage that no write meets is found by verify, and prune does not build on it", async (context) => {
  const { agent, file, ledgerFiles } = withLedger(context);
  corruptRootOf("studies_by_case", file);
  const before = ledgerFiles();
  expect(await agent.cx(["ledger", "verify"])).toMatchObject({
    exitCode: 1,
    stdout: expect.stringContaining("SQLite"),
  });
  expect(await agent.cx(["ledger", "prune", "--keep", "1"])).toMatchObject(refusal(/ledger.* aside/));
  expect(ledgerFiles()).toEqual(before);
});

test("a ledger that another tool has switched to a write-ahead log goes on working", async (context) => {
  const { agent, file } = withLedger(context);
  const browser = openDatabase(file);
  browser.exec("PRAGMA journal_mode = WAL; UPDATE chain SET writes = writes + 1");
  expect(
    await failTest(agent)
      .stop()
      .finally(() => browser.close()),
  ).toEqual(bounce);
  expect(agent.ledger((ledger) => ledger.verify())).toMatchObject({ ok: true, checked: 52 });
});

test("a read-only ledger file frees the agent, and cx examine still gives its verdict", async (context) => {
  const { agent, file } = withLedger(context);
  await makeReadOnly(context, agent, file);
  expect(await failTest(agent).stop()).toEqual(unchecked);
  expect(agent.errors()).toMatchObject([{ message: expect.stringContaining("read-only") }]);
  expect(await agent.cx(["examine", failTest(agent).say("All tests pass.").transcript])).toMatchObject({
    exitCode: 1,
    stderr: expect.stringMatching(/not stored.*read-only.*writable/),
  });
});

test("in a read-only git folder the ledger can be read, and nothing is bounced", async (context) => {
  const { agent } = withLedger(context);
  await makeReadOnly(context, agent, join(agent.repo.root, ".git"));
  for (const args of [["show", idOf(7)], ["export"], ["prune", "--keep", "1", "--dry-run"]]) {
    expect(await agent.cx(["ledger", ...args])).toMatchObject({ exitCode: 0, stderr: "" });
  }
  expect(await agent.cx(["ledger", "prune", "--keep", "1"])).toMatchObject(refusal(/read-only.*writable/));
  expect(await failTest(agent).stop()).toEqual(unchecked);
  expect(agent.errors()).toMatchObject([{ remedy: expect.stringContaining("writable") }]);
  expect(await agent.cx(["examine", breakTest(agent).say("All tests pass.").transcript])).toMatchObject({
    exitCode: 0,
    stdout: expect.stringMatching(/unchecked[\s\S]*writable/),
  });
});

test("twenty hooks at once in four worktrees each get their own verdict, and every Case is stored", async (context) => {
  const agent = world(context);
  const worktrees = ["a", "b", "c", "d"].map((name, index) => {
    const root = join(agent.home, name);
    agent.repo.git("worktree", "add", "--quiet", "--detach", root);
    return { root, isBroken: index % 2 === 0 };
  });
  const stops = Array.from({ length: 20 }, (_, index) => {
    const { root, isBroken } = worktrees[index % worktrees.length];
    const colleague = agent.colleague(`session-${index}`, root).prompt();
    colleague.edit(isBroken ? answer(root) : { "notes.txt": root });
    return { colleague, session: `session-${index}`, verdict: isBroken ? "refuted" : "proven" };
  });
  const state = () => [agent.checkout(), ...worktrees.map(({ root }) => filesIn(root))];
  const before = state();

  const answers = await Promise.all(stops.map(({ colleague }) => colleague.stop()));
  await agent.quiet();
  expect(agent.errors()).toEqual([]);
  expect(answers.map((each) => each?.decision === "block")).toEqual(stops.map(({ verdict }) => verdict === "refuted"));
  expect(Object.fromEntries(agent.cases().map(({ origin, verdict }) => [origin.session, verdict]))).toEqual(
    Object.fromEntries(stops.map(({ session, verdict }) => [session, verdict])),
  );
  expect(agent.ledger((ledger) => ledger.verify())).toMatchObject({ ok: true, checked: 40 });
  expect([agent.leftovers(), state()]).toEqual([[], before]);
});
