import { copyFileSync } from "node:fs";
import { join } from "node:path";
import { Case } from "@crossexamine/core";
import { tempDir } from "@crossexamine/testkit";
import { expect, onTestFinished, test, vi } from "vitest";
import { linkHash } from "../src/chain.ts";
import { columnsOf } from "../src/columns.ts";
import { openDatabase } from "../src/driver.ts";
import { caseNumber, idOf } from "./cases.ts";
import { behindTheBack, open } from "./setup.ts";

// Never make this fixture again: it stands for every ledger that was written in that format.
test("a ledger of format 1 opens whole, and takes new Cases and studies", () => {
  const folder = tempDir();
  copyFileSync(join(import.meta.dirname, "fixtures/format-1.sqlite"), join(folder, "ledger.sqlite"));
  const ledger = open(folder);
  const stored = ledger.list().map((each) => Case.parse(each));
  expect(stored.map(({ claim, verdict }) => `${claim.kind} ${verdict}`)).toEqual([
    "tests_pass proven",
    "command_runs insufficient_evidence",
    "package_script refuted",
    "bug_exists proven",
  ]);

  ledger.append([caseNumber(1)]);
  const views = { headline: "Measured.", figures: [], tables: [], listings: [], notes: [], data: {} };
  ledger.addStudy({ id: "a", name: "mutation", caseId: stored[0].id, createdAt: stored[0].createdAt, ...views });
  expect(ledger.studies({ caseId: stored[0].id })).toHaveLength(1);
  expect(ledger.verify().problems).toEqual([]);
});

const everyView = (ledger) =>
  [ledger.list(), [...ledger.batches()], [...ledger.scan()], ledger.summaries(), ledger.get(idOf(1))].map((view) =>
    JSON.stringify(view),
  );

test("a secret that an earlier release stored is masked on every way out, and the chain stays whole", () => {
  const folder = tempDir();
  copyFileSync(join(import.meta.dirname, "fixtures/format-1.sqlite"), join(folder, "ledger.sqlite"));
  const old = caseNumber(1, { claim: { kind: "tests_pass", text: "Ran `mysql -phunter2x9`, and all tests pass." } });
  const { weight, follows, claimed_at, ...columns } = columnsOf(old);
  const body = JSON.stringify(old);
  const database = openDatabase(join(folder, "ledger.sqlite"));
  const { head_seq: last, head_hash: previous } = database.prepare("SELECT * FROM chain").get();
  const row = { seq: last + 1, ...columns, previous_hash: previous, hash: linkHash(previous, body) };
  const marks = Object.keys(row).map(() => "?");
  database.prepare(`INSERT INTO cases (${Object.keys(row)}) VALUES (${marks})`).run(...Object.values(row));
  database.prepare("INSERT INTO bodies VALUES (?, ?)").run(row.seq, body);
  database.prepare("UPDATE chain SET head_seq = ?, head_hash = ?").run(row.seq, row.hash);
  database.close();

  const ledger = open(folder);
  for (const view of everyView(ledger)) expect(view).toContain("mysql -p[masked]");
  expect(behindTheBack(ledger).prepare("SELECT body FROM bodies WHERE seq = ?").get(row.seq).body).toBe(body);
  expect(ledger.verify().problems).toEqual([]);
});

test("so is a value that became known after its Case was stored", () => {
  const ledger = open();
  ledger.append([caseNumber(1, { claim: { kind: "tests_pass", text: "Tests pass with swordfish9." } })]);
  onTestFinished(() => vi.unstubAllEnvs());
  vi.stubEnv("SHOP_PASSWORD", "swordfish9");
  for (const view of everyView(ledger)) expect(view).toContain("with [masked].");
});
