import { statSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { linkHash } from "../src/chain.ts";
import { verifyLedger } from "../src/verify.ts";
import { caseNumber, idOf } from "./cases.ts";
import { behindTheBack, ledgerOf, numbersOf } from "./setup.ts";

const inBothTables = (sql) => ["cases", "bodies"].map((table) => sql.replaceAll("TABLE", table)).join(";");
const remove = (condition) => inBothTables(`DELETE FROM TABLE WHERE ${condition}`);
const swapSecondAndFourth = inBothTables(
  "UPDATE TABLE SET seq = -seq WHERE seq IN (2, 4); UPDATE TABLE SET seq = 6 + seq WHERE seq < 0",
);
const findings = (ledger) => ledger.verify().problems.map(({ kind, position }) => `${kind} ${position}`);

describe("verify", () => {
  test("passes an intact ledger", () => {
    const head = expect.stringMatching(/^[0-9a-f]{64}$/);
    expect(ledgerOf(1200).verify()).toEqual({
      ok: true,
      checked: 1200,
      head,
      studies: { checked: 0, head: null },
      problems: [],
    });
  });

  test.for([
    ["UPDATE bodies SET body = replace(body, 'proven', 'refuted') WHERE seq = 3", ["edited 3"]],
    ["UPDATE bodies SET body = '{' WHERE seq = 5", ["edited 5"]],
    ["UPDATE cases SET verdict = 'refuted' WHERE seq = 2", ["index_mismatch 2"]],
    ["UPDATE cases SET search_text = '' WHERE seq = 2", ["index_mismatch 2"]],
    ["DELETE FROM bodies WHERE seq = 2", ["removed 2"]],
    [remove("seq = 1"), ["removed 1"]],
    [remove("seq IN (2, 3)"), ["removed 2"]],
    [remove("seq > 3"), ["truncated 4"]],
    [remove("TRUE"), ["truncated 1"]],
    [`${remove("seq = 5")}; UPDATE chain SET head_seq = 4`, ["edited 4"]],
    [swapSecondAndFourth, ["reordered 2", "reordered 3", "reordered 4", "reordered 5"]],
    [inBothTables("UPDATE TABLE SET seq = 9 WHERE seq = 5"), ["inserted 9", "truncated 5"]],
    ["DELETE FROM chain", ["damaged undefined"]],
  ])("after %s finds %j", ([sql, expected]) => {
    const ledger = ledgerOf(5);
    behindTheBack(ledger).exec(sql);
    expect(findings(ledger)).toEqual(expected);
    expect(ledger.verify().ok).toBe(false);
  });

  test("finds an edit whose hash was computed again", () => {
    const ledger = ledgerOf(3);
    const database = behindTheBack(ledger);
    const body = JSON.stringify(caseNumber(1, { origin: { via: "hook", agent: "claude", model: "other" } }));
    database.prepare("UPDATE bodies SET body = ? WHERE seq = 1").run(body);
    database.prepare("UPDATE cases SET hash = ? WHERE seq = 1").run(linkHash("", body));
    expect(ledger.verify().problems).toMatchObject([{ kind: "edited", caseId: idOf(2) }]);
    expect(ledger.verifyCase(idOf(1))).toMatchObject([{ kind: "edited", caseId: idOf(2) }]);
  });

  test.for([
    ["UPDATE bodies SET body = replace(body, 'proven', 'refuted') WHERE seq = 3", ["edited"]],
    ["UPDATE bodies SET body = '{' WHERE seq = 5", []],
    [remove("seq = 2"), ["removed"]],
    [remove("seq = 4"), ["removed"]],
    [remove("seq > 3"), ["truncated"]],
    ["UPDATE chain SET head_seq = 2", ["inserted"]],
    ["DELETE FROM chain", ["damaged"]],
  ])("of the third Case alone, after %s, finds %j", ([sql, expected]) => {
    const ledger = ledgerOf(5);
    expect([1, 3, 5].flatMap((number) => ledger.verifyCase(idOf(number)))).toEqual([]);
    behindTheBack(ledger).exec(sql);
    expect(ledger.verifyCase(idOf(3)).map(({ kind }) => kind)).toEqual(expected);
  });

  test.for([
    ["appends", (ledger) => ledger.append([caseNumber(6)]), 5],
    ["prunes", (ledger) => ledger.prune({ keep: 2 }), 2],
  ])("neither blocks nor blames a process that %s meanwhile", ([, interfere, checked]) => {
    const ledger = ledgerOf(5);
    const database = behindTheBack(ledger);
    const prepare = (sql) => {
      if (sql.includes("bodies")) interfere(ledger);
      return database.prepare(sql);
    };
    expect(verifyLedger({ prepare, exec: (sql) => database.exec(sql) })).toMatchObject({ ok: true, checked });
  });

  test("still finds a cut tail after more was appended", () => {
    const ledger = ledgerOf(3);
    behindTheBack(ledger).exec(remove("seq = 3"));
    ledger.append([caseNumber(4)]);
    expect(findings(ledger)).toEqual(["removed 3"]);
  });
});

describe("prune", () => {
  test.for([
    [{ keep: 2 }, [5, 4]],
    [{ keep: 0 }, []],
    [{ keep: 9 }, [5, 4, 3, 2, 1]],
    [{ before: "2026-01-03" }, [5, 4, 3]],
    [{ before: "2027-01-01", keep: 1 }, [5]],
    [{ before: "2026-01-02", keep: 1 }, [5, 4, 3, 2]],
  ])("with %j leaves %j and a chain that verifies", ([options, left]) => {
    const ledger = ledgerOf(5);
    const expected = { removed: 5 - left.length, kept: left.length, removedStudies: 0 };
    expect(ledger.prune({ ...options, dryRun: true })).toEqual(expected);
    expect(ledger.stats().total).toBe(5);
    expect(ledger.prune(options)).toEqual(expected);
    ledger.append([caseNumber(6)]);
    expect(numbersOf(ledger.list())).toEqual([6, ...left]);
    expect(ledger.verify()).toMatchObject({ ok: true, checked: left.length + 1 });
  });

  test("never takes a newer Case that was stored before an older one", () => {
    const ledger = ledgerOf(1);
    ledger.append([caseNumber(9), caseNumber(2)]);
    expect(ledger.prune({ before: "2026-01-05" })).toEqual({ removed: 1, kept: 2, removedStudies: 0 });
  });

  test("gives the space back", () => {
    const ledger = ledgerOf(1000);
    const before = statSync(ledger.path).size;
    ledger.prune({ keep: 1 });
    expect(statSync(ledger.path).size).toBeLessThan(before / 4);
  });

  test("needs a limit, and does not hide tampering", () => {
    const ledger = ledgerOf(5);
    expect(() => ledger.prune({})).toThrow("needs a limit");
    behindTheBack(ledger).exec(remove("seq = 2"));
    expect(() => ledger.prune({ keep: 1 })).toThrow("pruning would hide that");
    expect(ledger.stats().total).toBe(4);
  });
});
