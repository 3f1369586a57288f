import { copyFileSync } from "node:fs";
import { join } from "node:path";
import { Case } from "@crossexamine/core";
import { tempDir } from "@crossexamine/testkit";
import { expect, test } from "vitest";
import { caseNumber } from "./cases.ts";
import { open } from "./setup.ts";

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
