import { readFileSync } from "node:fs";
import { join } from "node:path";
import { tempDir, writeFiles } from "@crossexamine/testkit";
import { expect, test } from "vitest";
import { newUser } from "../../apps/cli/test/run-cx.ts";
import { openDatabase } from "../../packages/ledger/src/driver.ts";
import { bundleOf, publicKey, signedAgain, textFile } from "../../packages/ledger/test/bundle-kit.ts";
import { failTest, filesIn, refusal, shop, unchecked, world } from "../faults/world.ts";
import { ledgers } from "./fixtures.ts";

const upgrade = /schema version 99.*Upgrade/;

test("a ledger from a later release is refused by whatever would use it, and stays as it is", async (context) => {
  const agent = world(context, { ...shop(), "AGENTS.md": "See `test.sh`.\n" });
  const file = join(agent.stateDir, "ledger.sqlite");
  writeFiles(agent.stateDir, { "ledger.sqlite": ledgers[2] });
  const database = openDatabase(file);
  const { id } = database.prepare("SELECT id FROM cases WHERE kind = 'bug_exists'").get();
  database.exec("PRAGMA user_version = 99");
  database.close();
  const ledgerFiles = () => filesIn(agent.stateDir, (path) => path.startsWith(file));
  const before = ledgerFiles();

  const needing = [
    ...["list", `show ${id}`, "studies", "export", "stats", "verify", "prune --keep 0"].map((rest) => `ledger ${rest}`),
    ...[`replay ${id}`, `bundle create ${id}`, `study mutation ${id}`, "study dedup", "ui --no-open"],
  ];
  for (const command of needing) expect(await agent.cx(command.split(" ")), command).toMatchObject(refusal(upgrade));

  // These have a verdict to show all the same. Every other command stores its Cases as they do.
  for (const args of [["check"], ["examine", "--message", "All tests pass."]]) {
    expect(await agent.cx(args), args[0]).toMatchObject({ exitCode: 0, stderr: expect.stringMatching(upgrade) });
  }
  expect((await agent.cx(["doctor"])).stdout).toContain("schema version 99");
  await agent.start();
  expect(await failTest(agent).stop()).toEqual(unchecked);
  expect(agent.errors()).toMatchObject([{ message: expect.stringContaining("schema version 99") }]);
  const message = join(tempDir({ message: "Created cart.js." }), "message");
  expect(await agent.cx(["hook", "--commit-msg", message])).toMatchObject({ exitCode: 0 });

  await agent.quiet();
  expect(ledgerFiles()).toEqual(before);
});

test("a bundle from a later release is refused, and stays as it is", async () => {
  const later = signedAgain(bundleOf([textFile("a.js", "")]), { manifest: { formatVersion: 99 } });
  const folder = tempDir({ "later.zip": later, "key.pem": publicKey.export({ type: "spki", format: "pem" }) });
  const { cx, home } = newUser();
  const verified = await cx(folder, ["bundle", "verify", "later.zip", "--key", "key.pem", "--rerun"], { all: true });
  expect(verified).toMatchObject({ exitCode: 1, all: expect.stringMatching(/format version 99.*Upgrade/) });
  expect(await cx(folder, ["replay", "later.zip"])).toMatchObject(refusal(/cx bundle verify/));
  expect([readFileSync(join(folder, "later.zip")).equals(later), filesIn(home)]).toEqual([true, {}]);
});
