import { join } from "node:path";
import { gitRepo, tempDir, writeFiles } from "@crossexamine/testkit";
import { describe, expect, test } from "vitest";
import { newUser } from "../../apps/cli/test/run-cx.ts";
import { openDatabase } from "../../packages/ledger/src/driver.ts";
import { migrations } from "../../packages/ledger/src/migrations.ts";
import { makeReadOnly } from "../faults/mounts.ts";
import { refusal, world } from "../faults/world.ts";
import { bundle, fixture, ledgers } from "./fixtures.ts";

/** What the file holds, read without any of the product's schemas, which could drop a field unnoticed. */
function contentOf(version) {
  const database = openDatabase(join(tempDir({ copy: ledgers[version] }), "copy"));
  const bodiesIn = (table) => database.prepare(`SELECT body FROM ${table} ORDER BY seq`).all();
  const [cases, studies] = [bodiesIn("bodies"), version > 1 ? bodiesIn("studies") : []].map((rows) =>
    rows.map(({ body }) => JSON.parse(body)),
  );
  const { head_hash: head } = database.prepare("SELECT * FROM chain").get();
  database.close();
  return { cases, studies, head };
}

test("each format of the ledger has a fixture", () => {
  expect(Object.keys(ledgers)).toEqual(migrations.map((_, index) => String(index + 1)));
});

describe.for(Object.keys(ledgers))("a ledger of format %s", (version) => {
  test("opens whole, and each verdict still follows from its evidence", async () => {
    const { cases, studies } = contentOf(version);
    const [{ cx, json }, { root, write }] = [newUser(), gitRepo({ "AGENTS.md": "See `AGENTS.md`.\n" })];
    write({ ".git/crossexamine/ledger.sqlite": ledgers[version] });

    const exported = (await cx(root, ["ledger", "export"])).stdout.split("\n").map((line) => JSON.parse(line));
    const ofType = (wanted) => exported.filter(({ type }) => type === wanted);
    expect(ofType("case")).toMatchObject(cases);
    expect(ofType("study")).toMatchObject(studies);

    const reports = ["json", "md", "html", "sarif"].flatMap((format) => ["--report", `all.${format}`]);
    const listed = await cx(root, ["ledger", "list", "--all", ...reports]);
    for (const { id } of cases) expect(listed.stdout).toContain(id);
    const { exitCode, replays } = await json(root, ["replay", "all.json"]);
    expect([exitCode, replays.length, replays.flatMap(({ differences }) => differences)]).toEqual([
      0,
      cases.length,
      [],
    ]);

    await cx(root, ["check"]);
    expect(await json(root, ["ledger", "verify"])).toMatchObject({ ok: true, checked: cases.length + 1 });
  });

  test("is read where it cannot be written", async (context) => {
    const agent = world(context);
    writeFiles(agent.stateDir, { "ledger.sqlite": ledgers[version] });
    await makeReadOnly(context, agent, agent.stateDir);
    const { cases, head } = contentOf(version);
    const { stdout } = await agent.cx(["ledger", "verify", "--json"]);
    expect(JSON.parse(stdout)).toMatchObject({ ok: true, checked: cases.length, head });
    expect(await agent.cx(["ledger", "prune", "--keep", "1"])).toMatchObject(refusal(/read-only/));
  });
});

test("a bundle of format 1 verifies, and its proof runs again", async () => {
  const { json, home } = newUser({ ".config/crossexamine/config.json": { sandbox: "copy" } });
  expect(await json(home, ["bundle", "verify", bundle.file, "--key", bundle.key, "--rerun"])).toMatchObject({
    exitCode: 0,
    ok: true,
    cases: [{ verdict: "proven", claim: { kind: "bug_exists" } }],
    rerun: { outcome: "reproduced" },
  });
});

test("settings files with every key of the first release are valid, and take effect", async () => {
  const { cx, json, home } = newUser({
    ".config/crossexamine/config.json": fixture("user-settings.jsonc"),
    ".config/crossexamine/plugin.mjs": "export default {};\n",
  });
  const { root } = gitRepo({
    "crossexamine.config.json": fixture("repository-settings.jsonc"),
    "check.sh": 'echo "$1 in $SHOP_MODE"\n',
  });
  const message = "All tests pass. The build succeeds. The type check passes. Lint passes.";
  const { cases } = await json(root, ["examine", "--message", message], { env: { SHOP_MODE: "on" } });
  expect(cases.map(({ evidence: [{ isolation, output }] }) => `${isolation}: ${output}`)).toEqual(
    ["test", "build", "typecheck", "lint"].map((kind) => `copy: ${kind} in on\n`),
  );
  const { stdout } = await cx(home, ["seats"]);
  for (const model of ["a-model", "b-model", "c-model"]) expect(stdout).toContain(model);
});
