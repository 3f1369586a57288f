import { readFileSync } from "node:fs";
import { dirname } from "node:path";
import { expect, test } from "vitest";
import { appendToLedger } from "../src/index.ts";
import { caseNumber, idOf, studyNumber } from "./cases.ts";
import { behindTheBack, ledgerOf, numbersOf, open } from "./setup.ts";

/** Study 1 is of Case 2, 2 is an audit, 3 is of Case 1, and 4 is of a Case that lies elsewhere. */
function studied() {
  const ledger = ledgerOf(3);
  ledger.addStudy(studyNumber(1, { caseId: idOf(2) }));
  ledger.addStudy(studyNumber(2, { name: "audit" }));
  ledger.addStudy(studyNumber(3, { caseId: idOf(1) }));
  ledger.addStudy(studyNumber(4, { caseId: idOf(99) }));
  return ledger;
}

test.for([
  [{}, [4, 3, 2, 1]],
  [{ caseId: idOf(2) }, [1]],
  [{ caseId: null }, [4, 2]],
  [{ name: "audit" }, [2]],
  [{ id: idOf(3) }, [3]],
  [{ since: "2026-01-02", limit: 2, oldestFirst: true }, [2, 3]],
])("studies(%j) gives %j", ([filter, expected]) => expect(numbersOf(studied().studies(filter))).toEqual(expected));

test("no secret in a study reaches the file", () => {
  const ledger = open();
  const stored = ledger.addStudy(
    studyNumber(1, { headline: "With password=hunter2", data: { log: ["a known-value"] } }),
    ["known-value"],
  );
  expect(stored).toMatchObject({ headline: "With password=[masked]", data: { log: ["a [masked]"] } });
  expect(ledger.studies()).toEqual([stored]);
  expect(readFileSync(ledger.path, "latin1")).not.toMatch(/hunter2|known-value/);
});

test("a study is stored once, and a bad one not at all", () => {
  const ledger = open();
  for (const study of [studyNumber(1), studyNumber(1)]) ledger.addStudy(study);
  expect(() => ledger.addStudy(studyNumber(1, { name: "other" }))).toThrow("another study has the id");
  expect(() => ledger.addStudy(studyNumber(2, { figures: 3 }))).toThrow("figures is missing or invalid");
  expect(() => ledger.addStudy(studyNumber(2, { createdAt: "today" }))).toThrow("ISO 8601");
  expect(ledger.verify()).toMatchObject({ ok: true, studies: { checked: 1 } });
});

test.for([
  ["UPDATE studies SET body = replace(body, '3 of', '4 of') WHERE seq = 2", "edited"],
  ["UPDATE studies SET case_id = NULL WHERE seq = 1", "index_mismatch"],
  ["DELETE FROM studies WHERE seq = 1", "removed"],
  ["DELETE FROM studies WHERE seq = 4", "truncated"],
  ["DELETE FROM studies", "truncated"],
])("after %s, verify finds it %s", ([sql, kind]) => {
  const ledger = studied();
  behindTheBack(ledger).exec(sql);
  expect(ledger.verify()).toMatchObject({ ok: false, problems: [{ kind, ofStudies: true }] });
});

test.for([
  [{ keep: 2 }, [4, 2, 1]],
  [{ keep: 0 }, [4, 2]],
  [{ before: "2026-01-02" }, [4, 2, 1]],
  [{ before: "2026-01-03" }, [4]],
  [{ before: "2027-01-01", keep: 3 }, [3, 1]],
])("prune(%j) leaves the studies %j, which verify", ([options, left]) => {
  const ledger = studied();
  expect(ledger.prune({ ...options, dryRun: true }).removedStudies).toBe(4 - left.length);
  expect(ledger.studies()).toHaveLength(4);
  ledger.prune(options);
  ledger.addStudy(studyNumber(5));
  expect(numbersOf(ledger.studies())).toEqual([5, ...left]);
  expect(ledger.verify().problems).toEqual([]);
});

test("pruning does not launder an edited study", () => {
  const ledger = studied();
  behindTheBack(ledger).exec("UPDATE studies SET body = replace(body, '3 of', '4 of') WHERE seq = 4");
  expect(() => ledger.prune({ keep: 2 })).toThrow("pruning would hide that");
});

test("the head grows with every write, from whichever connection", () => {
  const reader = open();
  const folder = dirname(reader.path);
  const writes = [
    () => {},
    () => appendToLedger(folder, [caseNumber(1)]),
    () => open(folder).addStudy(studyNumber(1)),
    () => reader.list(),
    () => open(folder).prune({ keep: 0 }),
  ];
  const heads = writes.map((write) => {
    write();
    return reader.head();
  });
  expect(heads).toEqual([0, 1, 2, 2, 3]);
});
