import { readdirSync, readFileSync, statSync, truncateSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { InputError } from "@crossexamine/core";
import { tempDir } from "@crossexamine/testkit";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { migrate, migrations } from "../src/migrations.ts";
import { caseNumber, idOf } from "./cases.ts";
import { behindTheBack, ledgerOf, numbersOf, open } from "./setup.ts";

describe("append", () => {
  test("creates a private ledger, which a reader that was already open sees", () => {
    const folder = join(tempDir(), "é ?#", "crossexamine");
    const reader = open(folder);
    open(folder).append([caseNumber(1)]);
    expect(reader.list()).toEqual([caseNumber(1)]);
    expect([folder, reader.path].map((path) => statSync(path).mode & 0o777)).toEqual([0o700, 0o600]);
  });

  test("lets no secret reach the file", () => {
    vi.stubEnv("SERVICE_TOKEN", "from-the-environment");
    onTestFinished(() => vi.unstubAllEnvs());
    const ledger = open();
    const claim = { kind: "pushed", text: "Pushed with from-the-environment and password=hunter2" };
    const [stored] = ledger.append([caseNumber(1, { claim })]);
    expect(stored.claim.text).toBe("Pushed with [masked] and password=[masked]");
    expect(readFileSync(ledger.path, "latin1")).not.toMatch(/hunter2|from-the-environment/);
  });

  test.for([
    [{ verdict: "guilty" }, "verdict is missing or invalid"],
    [{ evidence: [{ type: "rumour" }] }, "evidence.0"],
    [{ id: "xyz" }, "12 hexadecimal digits"],
    [{ createdAt: "yesterday" }, "ISO 8601"],
    [{ id: idOf(1) }, "another Case has the id"],
  ])("stores nothing of a batch with %j", ([changes, message]) => {
    const ledger = ledgerOf(1);
    expect(() => ledger.append([caseNumber(2), caseNumber(3, changes)])).toThrow(message);
    ledger.append([caseNumber(1), caseNumber(4)]);
    expect(numbersOf(ledger.list())).toEqual([4, 1]);
    expect(ledger.verify().ok).toBe(true);
  });

  test("keeps odd text as it is", () => {
    const ledger = open();
    const odd = "'); DROP TABLE cases; \0 \ud800 😀";
    const item = caseNumber(1, { claim: { kind: "pushed", text: odd }, origin: { via: odd, agent: odd } });
    ledger.append([item]);
    expect(ledger.list({ agent: odd, text: odd })).toEqual([item]);
    expect(ledger.verify().ok).toBe(true);
  });

  test("says when the ledger stays locked, and works afterwards", () => {
    const ledger = open(dirname(ledgerOf(1).path), { busyTimeoutMs: 20 });
    const other = behindTheBack(ledger);
    other.exec("BEGIN IMMEDIATE");
    expect(() => ledger.append([caseNumber(2)])).toThrow("locked by another process");
    other.exec("ROLLBACK");
    expect(ledger.append([caseNumber(2)])).toHaveLength(1);
  });
});

describe("reading", () => {
  const recorded = { type: "recorded", check: { type: "record" }, exitCode: 1, outcome: "failed", caveats: [] };
  const varied = () => {
    const ledger = open();
    ledger.append([
      caseNumber(2, { verdict: "refuted", evidence: [{ ...recorded, command: "make check", output: "" }] }),
      caseNumber(1, { claim: { kind: "pushed", text: "100% Übertragen" }, origin: { via: "examine", session: "s" } }),
      caseNumber(3, { verdict: "insufficient_evidence", reason: { code: "no_check", message: "None found." } }),
    ]);
    return ledger;
  };

  test.for([
    [{}, [3, 2, 1]],
    [{ verdicts: ["proven", "refuted"] }, [2, 1]],
    [{ verdicts: [], silent: false }, [3, 2, 1]],
    [{ silent: true }, [3]],
    [{ kind: "pushed" }, [1]],
    [{ agent: "claude", via: "hook" }, [3, 2]],
    [{ session: "s" }, [1]],
    [{ since: "2026-01-02", until: new Date("2026-01-03") }, [2]],
    [{ text: "% übertragen" }, [1]],
    [{ text: "1%n" }, []],
    [{ text: "make check" }, [2]],
    [{ limit: 1, offset: 1 }, [2]],
  ])("list(%j) gives %j", ([filter, expected]) => expect(numbersOf(varied().list(filter))).toEqual(expected));

  test.for([{ since: "5" }, { until: "2026-13-01" }, { limit: -1 }, { offset: 0.5 }])("refuses %j", (filter) => {
    expect(() => open().list(filter)).toThrow(InputError);
  });

  test("stats counts what the filter selects", () => {
    const ledger = varied();
    expect(ledger.stats()).toEqual({
      total: 3,
      byVerdict: { proven: 1, refuted: 1, insufficient_evidence: 1 },
      byKind: { tests_pass: 2, pushed: 1 },
      byAgent: { claude: 2, unknown: 1 },
      byReason: { recorded_pass: 2, no_check: 1 },
      breaks: { caught: 0, repaired: 0 },
    });
    expect(ledger.stats({ silent: true }).byReason).toEqual({ no_check: 1 });
  });

  test("summaries are the listed Cases without their bulk", () => {
    const ledger = varied();
    const [{ evidence, ...light }] = ledger.list({ limit: 1, offset: 1 });
    expect(evidence).toHaveLength(1);
    expect(ledger.summaries({ limit: 1, offset: 1 })).toStrictEqual([light]);
  });

  test("the timeline counts by day, verdict and agent, and lays no dropped nomination at an agent's door", () => {
    const ledger = varied();
    const late = { createdAt: "2026-01-02T23:59:59.999Z", verdict: "refuted" };
    const suggestion = { seat: "second", quoteOf: "agent", dropped: true };
    ledger.append([caseNumber(4, late), caseNumber(5, { verdict: "insufficient_evidence", suggestion })]);
    expect(ledger.timeline({ since: "2026-01-02" })).toEqual([
      { day: "2026-01-02", verdict: "refuted", agent: "claude", count: 2 },
      { day: "2026-01-03", verdict: "insufficient_evidence", agent: "claude", count: 1 },
      { day: "2026-01-05", verdict: "insufficient_evidence", agent: "unknown", count: 1 },
    ]);
  });

  test("a scan gives each match once, and lets others write meanwhile", () => {
    const ledger = ledgerOf(450);
    const seen = [];
    for (const each of ledger.scan({ since: "2026-01-11" })) {
      if (seen.push(each) === 1) open(dirname(ledger.path), { busyTimeoutMs: 0 }).append([caseNumber(451)]);
    }
    expect(numbersOf(seen)).toEqual(Array.from({ length: 441 }, (_, index) => index + 11));
  });

  test("get takes a prefix that is unique", () => {
    const ledger = open();
    ledger.append([caseNumber(1, { id: "abc000000000" }), caseNumber(2, { id: "abf000000000" })]);
    expect(ledger.get("ABF").id).toBe("abf000000000");
    expect(["abd", "", "%"].map((prefix) => ledger.get(prefix))).toEqual([undefined, undefined, undefined]);
    expect(() => ledger.get("ab")).toThrow("Several Cases start with ab");
  });

  test("where there is no ledger creates nothing", () => {
    const parent = tempDir();
    const ledger = open(join(parent, "crossexamine"));
    expect([ledger.list(), ledger.get("a"), ledger.stats().total, ledger.append([])]).toEqual([[], undefined, 0, []]);
    expect([ledger.verify().ok, ledger.prune({ keep: 0 }).removed]).toEqual([true, 0]);
    expect(() => open(parent, { create: false }).append([caseNumber(1)])).toThrow("There is no ledger");
    expect(readdirSync(parent)).toEqual([]);
  });
});

describe("the database file", () => {
  test.for([
    ["newer", (ledger) => behindTheBack(ledger).exec("PRAGMA user_version = 99"), "schema version 99"],
    ["foreign", (ledger) => behindTheBack(ledger).exec("PRAGMA application_id = 0"), "not a Crossexamine ledger"],
    ["overwritten", (ledger) => writeFileSync(ledger.path, "some text"), "is damaged"],
    ["cut short", (ledger) => truncateSync(ledger.path, 10_000), "is damaged"],
  ])("is refused and left alone when %s", ([, spoil, message]) => {
    const ledger = ledgerOf(3);
    spoil(ledger);
    const before = readFileSync(ledger.path);
    const attempt = () => open(dirname(ledger.path)).append([caseNumber(4)]);
    expect(attempt).toThrow(InputError);
    expect(attempt).toThrow(message);
    expect(readFileSync(ledger.path).equals(before)).toBe(true);
    expect(readdirSync(dirname(ledger.path))).toEqual(["ledger.sqlite"]);
  });

  test("cannot be a folder or lie inside a file", () => {
    expect(() => open(tempDir({ "ledger.sqlite/file": "" }))).toThrow("cannot be used");
    expect(() => open(join(tempDir({ file: "" }), "file")).append([caseNumber(1)])).toThrow("cannot be used");
  });

  test("migrates by all the missing steps or by none", () => {
    const ledger = ledgerOf(2);
    const database = behindTheBack(ledger);
    const steps = [...migrations, "ALTER TABLE cases ADD COLUMN note TEXT DEFAULT 'new'"];
    expect(() => migrate(database, ledger.path, [...steps, "NOT SQL"])).toThrow("syntax error");
    migrate(database, ledger.path, steps);
    migrate(database, ledger.path, steps);
    expect(database.prepare("SELECT note FROM cases").all()).toEqual([{ note: "new" }, { note: "new" }]);
  });
});
