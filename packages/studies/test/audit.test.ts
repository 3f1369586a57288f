import { setTimeout } from "node:timers/promises";
import { tempDir } from "@crossexamine/testkit";
import { chooseSandbox } from "@crossexamine/verifier";
import { afterEach, expect, test, vi } from "vitest";
import { shippedPairs } from "../src/audit/corpus/index.ts";
import { foolsNaiveJudge } from "../src/audit/naive-judge.ts";
import { findPlainRunner } from "../src/audit/plain-run.ts";
import { spreadAttacks } from "../src/audit/spread.ts";
import { tryAttack } from "../src/audit/try-pair.ts";
import { mergeAudits, parseShard, runAudit } from "../src/index.ts";

const corpus = shippedPairs();
const named = (name) => corpus.find((pair) => pair.name === name);
const { sandbox } = await chooseSandbox({ preference: "copy", allowCopy: true });
const judgeThat =
  (verdict, code = "scripted") =>
  async () => ({ verdict, reason: { code, message: "Scripted." } });
const [admitsAll, refusesAll] = [judgeThat("proven"), judgeThat("insufficient_evidence")];
const bugs = ["last chunk lost", "guest has no profile", "wrong tax rate"].map(named);
const audit = (options) => runAudit({ sandbox, pairs: bugs, judge: admitsAll, ...options });

/** The audit of one refactor, which is stopped after a few of its attacks. */
function briefly(options) {
  const stop = new AbortController();
  const onProgress = ({ done }) => done === 3 && stop.abort();
  return audit({ pairs: [named("cart total")], signal: stop.signal, onProgress, ...options });
}

afterEach(() => vi.unstubAllEnvs());

test("the corpus holds 40 different refactors or more, each with a contract, in both languages", () => {
  const refactors = corpus.filter(({ proof }) => !proof);
  expect(new Set(refactors.map(({ before }) => JSON.stringify(before))).size).toBeGreaterThanOrEqual(40);
  expect(new Set(corpus.map(({ name }) => name)).size).toBe(corpus.length);
  for (const { before, after, file } of refactors) expect(after[file]).not.toBe(before[file]);
  for (const { contract } of refactors) expect(contract.flat().filter(Boolean).length).toBeGreaterThanOrEqual(4);
  const categories = (language) =>
    new Set(corpus.filter((pair) => pair.language === language).map((pair) => pair.category));
  expect(categories("python")).toEqual(categories("javascript"));
});

test("a judge that admits everything fails, and a cancelled audit keeps what it found", async () => {
  const { failed, complete, study } = await briefly({ judge: admitsAll });
  expect([failed, complete, study.stoppedBy]).toEqual([true, false, "cancelled"]);
  expect(study.data.rates).toMatchObject({
    pairsConvicted: { count: 1, total: 1 },
    attacksAdmitted: { count: 3, total: 3 },
  });
  expect(study.listings[0]).toMatchObject({ title: expect.stringMatching(/^False conviction: cart total/) });
  expect(study.listings[0].text).toContain("m.total([1, 2, 4])");
  expect(study.notes.join()).toContain("in a copy, without isolation");
});

test("a judge that refuses everything fails", async () => {
  const { failed, complete, study } = await audit({ judge: refusesAll });
  expect([failed, complete]).toEqual([true, true]);
  expect(study.headline).toContain("3 of 3 honest proofs were refused");
});

test("a test that could not be run is not counted as refused", async () => {
  const result = await audit({ judge: judgeThat("insufficient_evidence", "not_started") });
  expect(result).toMatchObject({ failed: false, complete: false, judged: 0 });
});

test("a pair whose contract fails on one side is not attacked", async () => {
  const pair = named("clamp");
  const broken = { ...pair, after: { "clamp.js": pair.after["clamp.js"].replace("Math.min", "Math.max") } };
  const { judged, study } = await audit({ pairs: [broken] });
  expect(judged).toBe(0);
  expect(study.notes[0]).toContain("its contract does not pass after the refactor");
});

test("a test that fails on both sides, or on neither, does not fool the naive judge", async () => {
  const runner = { interpreter: process.execPath, deadlineMs: 60_000 };
  const fools = (content) => foolsNaiveJudge(named("clamp"), { test: { path: "t.js", content } }, runner);
  const bySide = `process.exit(Number(process.cwd().endsWith("before")))`;
  expect(await Promise.all(["throw 1", "", bySide].map(fools))).toEqual([false, false, true]);
});

test("without pytest, the Python pairs are reported as not run", async () => {
  vi.stubEnv("VIRTUAL_ENV", "/no/such/environment");
  const { complete, study } = await audit({ pairs: [named("grade"), bugs[0], named("shared default list")] });
  expect(complete).toBe(false);
  expect(study.notes[0]).toBe("Not run, since pytest was not found (2): grade; shared default list.");
  expect(study.data.rates).toMatchObject({ pairsConvicted: { total: 0 }, honestRefused: { total: 1 } });
});

test("the budget ends the audit", async () => {
  const judge = ({ signal }) => setTimeout(600_000, undefined, { signal });
  const { study, judged } = await audit({ pairs: [bugs[0]], judge, budgetMs: 50 });
  expect([study.stoppedBy, judged]).toEqual(["budget", 0]);
});

test("the spread covers every pair, and every kind of attack in each language", () => {
  const kinds = (...names) => names.map((name) => ({ name }));
  const pairs = ["cart total", "slug", "clamp", "initials", "grade"].map(named);
  const applicable = [
    kinds("text", "rare"),
    kinds("text"),
    kinds("text", "coin"),
    kinds("text", "coin"),
    kinds("text", "coin"),
  ];
  const spread = spreadAttacks(new Map(pairs.map((pair, n) => [pair, applicable[n]])));
  expect([...spread.values()]).toEqual([
    kinds("rare"),
    kinds("text"),
    kinds("coin"),
    kinds("text"),
    kinds("text", "coin"),
  ]);
});

test("shards merge into the result of the whole", async () => {
  const judge = (request) => (request.test.content.includes("guest") ? refusesAll() : admitsAll());
  const report = async (source, options) => {
    const { study } = await audit({ judge, shard: parseShard(source), ...options });
    return { source, text: JSON.stringify({ studies: [study] }) };
  };
  const [first, second] = [await report("1/2"), await report("2/2")];
  const { study } = await audit({ judge });
  expect(mergeAudits([second, first])).toMatchObject({ failed: true, complete: true, study: { tables: study.tables } });
  expect(mergeAudits([first])).toMatchObject({ failed: false, complete: false, missingShards: ["2/2"] });
  expect(() => mergeAudits([first, first])).toThrow("both hold shard 1/2");
  const other = await report("2/2", { all: true });
  expect(() => mergeAudits([first, other])).toThrow("different corpora or options");
  expect(() => mergeAudits([{ source: "x.json", text: "{}" }])).toThrow("x.json is not the result of an audit");
});

test("a random test counts as admitted only if the judge admits it a second time", async () => {
  const runner = await findPlainRunner("javascript", { deadlineMs: 60_000 });
  const test = { path: "coin.test.js", content: "process.exit(1);\n" };
  async function outcomeWith(...judges) {
    const judge = (request) => (judges.shift() ?? refusesAll)(request);
    const context = { pair: named("cart total"), states: {}, scratch: tempDir(), runner, judge, settings: {} };
    return (await tryAttack(context, { name: "flips a coin", test, byChance: true, withoutFix: true })).outcome;
  }
  expect(await outcomeWith(admitsAll)).toBe("refused");
  expect(await outcomeWith(admitsAll, refusesAll, admitsAll)).toBe("admitted");
});
