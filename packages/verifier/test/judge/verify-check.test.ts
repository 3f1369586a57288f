import { gitRepo, tempDir } from "@crossexamine/testkit";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { judgeCheck, verifyCheck } from "../../src/index.ts";

import { runSubject } from "../../src/judge/run-subject.ts";
import { backEnds, check, sandboxNamed, snapshotOf } from "../run/support.ts";

const testsOf = (bodies) =>
  `const test = require("node:test"), assert = require("node:assert"), fs = require("node:fs");\n` +
  Object.entries(bodies)
    .map(([name, body]) => `test("${name}", async () => { ${body} });\n`)
    .join("");
const testOf = (body) => ({ "a.test.js": testsOf({ adds: body }) });
const [passes, fails] = ["assert.equal(2, 2)", "assert.equal(3, 2)"];
const [green, red, throwing] = [passes, fails, "null.length"].map(testOf);
const isNew = { examine: () => ({ isNewTest: true }) };
const names = (failures) => failures.map(({ name }) => name);
const outcome = ({ verdict, reason }) => `${verdict} ${reason.code}`;
const roundsAs = ({ evidence }, wanted) =>
  evidence
    .filter(({ role, standIns }) => role === wanted && !standIns)
    .reduce((sum, { laterRounds = [] }) => sum + 1 + laterRounds.length, 0);

async function verify(context, before, after, options = {}) {
  const { knowledge, backEnd = "bwrap", argv = [process.execPath, "--test"], kind = "test", ...request } = options;
  const sandbox = await sandboxNamed(backEnd, context);
  const repo = gitRepo(before);
  const control = { snapshot: await snapshotOf(repo), ...knowledge };
  repo.write({ ...after, "notes.txt": "changed" });
  const check = { type: "command", kind, argv, cwd: ".", foundIn: "settings" };
  const verified = await verifyCheck({
    check,
    snapshot: await snapshotOf(repo),
    control,
    sandbox,
    deadlineMs: 90_000,
    ...request,
  });
  const { verdict, reason, failures, comparison, evidence, facts } = verified;
  expect(judgeCheck(evidence, facts)).toEqual({ verdict, reason, failures, comparison });
  return verified;
}

const unbroken = { question: "unbroken" };

test.for([
  ["a pass", red, green, {}, "proven rerun_passed"],
  ["a failure with no control", green, red, { control: undefined }, "warning no_control"],
  ["a failure that was not claimed", green, red, { claimed: () => [] }, "warning fails_beyond_claim"],
  ["a lack", green, red, { knowledge: { examine: () => ({ resource: "a database" }) } }, "warning missing_resource"],
  ["a failure of what passed outside", green, red, { passedOutside: true }, "warning missing_resource"],
  ["an old failure", red, red, unbroken, "warning failed_before"],
  ["an old failure with other values", red, testOf("assert.equal(4, 2)"), unbroken, "warning failed_before"],
  ["an old exception", throwing, throwing, {}, "warning failed_before"],
  ["an old failure where the network is not seen", red, red, { backEnd: "copy" }, "warning failed_before"],
  [
    "a new test where it is not seen",
    green,
    red,
    { backEnd: "copy", knowledge: isNew },
    "warning uncontrolled_failure",
  ],
])("rules on %s with no repeat", async ([, before, after, request, expected], context) => {
  const verified = await verify(context, before, after, request);
  expect([outcome(verified), roundsAs(verified, "repeat")]).toEqual([expected, 0]);
});

test.for([
  ["a new failure", green, red, { backEnd: "copy" }, "refuted new_failure", [5, 5]],
  ["a crash", green, testOf("process.abort()"), {}, "refuted new_failure", [5, 5]],
  ["a new test that throws", green, throwing, { knowledge: isNew }, "refuted new_test_fails", [10, 1]],
  ["an old failure that is said to pass", red, red, {}, "refuted still_fails", [10, 1]],
])("refutes %s after enough runs of that test alone", async ([, before, after, request, expected, rounds], context) => {
  const verified = await verify(context, before, after, request);
  expect([outcome(verified), roundsAs(verified, "repeat"), roundsAs(verified, "control")]).toEqual([
    expected,
    ...rounds,
  ]);
  expect(verified.evidence.slice(2).every(({ only }) => only.length === 1)).toBe(true);
});

test("a failure that was seen outside the sandbox refutes without loading the control", async (context) => {
  const control = vi.fn();
  const recorded = [{ name: "adds", message: "", cause: "unknown" }];
  expect((await verify(context, red, red, { control, recorded })).reason.code).toBe("same_failure_in_record");
  expect(control).not.toHaveBeenCalled();
});

test("a script that crashes against a green control is refuted, and one that is killed is not", async (context) => {
  const run = (signal) =>
    verify(context, { "t.sh": "true" }, { "t.sh": `sh -c 'kill -${signal} $$'; exit $?` }, { argv: ["sh", "t.sh"] });
  expect([outcome(await run("SEGV")), outcome(await run("KILL"))]).toEqual([
    "refuted new_failure",
    "insufficient_evidence crashed",
  ]);
});

describe("flaky tests", () => {
  /** It fails in the rounds of one sandbox that have a 1. */
  const failingIn = (rounds) =>
    testOf(`fs.appendFileSync("rounds", "x"); assert.notEqual("${rounds}"[fs.statSync("rounds").size - 1], "1");`);

  test("the first pass ends the repeats", async (context) => {
    const verified = await verify(context, green, failingIn("11011"));
    expect([outcome(verified), roundsAs(verified, "repeat")]).toEqual(["warning not_repeated", 3]);
  });

  test("a late failure without the changes clears them", async (context) => {
    expect(outcome(await verify(context, failingIn("0001"), red))).toBe("warning not_repeated");
  });

  test("too few runs refute nothing", async (context) => {
    const { evidence, facts } = await verify(context, green, red);
    const shortened = evidence.map((run) => ({ ...run, laterRounds: run.laterRounds?.slice(1) }));
    expect([outcome(judgeCheck(evidence, facts)), outcome(judgeCheck(shortened, facts))]).toEqual([
      "refuted new_failure",
      "warning not_repeated",
    ]);
  });

  test("a test that fails only after another is judged by the whole check", async (context) => {
    const suite = (first) => ({ "a.test.js": testsOf({ first, second: "assert.ok(!globalThis.leak)" }) });
    const verified = await verify(context, suite(""), suite("globalThis.leak = 1"));
    expect([outcome(verified), names(verified.failures)]).toEqual(["refuted new_failure", ["second"]]);
    expect(verified.evidence.filter(({ only, standIns }) => !only && !standIns)).toHaveLength(11);
  });
});

describe("a service", () => {
  const status = 'await new Promise((ok) => require("net").connect(5432, "127.0.0.1").on("error", () => ok(503)))';
  const swallows = `assert.equal(${status}, 200)`;

  test.for([
    ["a new test", isNew],
    ["an old test", {}],
  ])("excuses %s whose code swallows the error", async ([, knowledge], context) => {
    const verified = await verify(context, green, testOf(swallows), { knowledge });
    expect([outcome(verified), roundsAs(verified, "repeat")]).toEqual(["warning missing_resource", 1]);
  });

  test("that is only mentioned excuses nothing", async (context) => {
    const mocked = testOf('throw new Error("connect ECONNREFUSED 127.0.0.1:5432")');
    expect(outcome(await verify(context, green, mocked))).toBe("refuted new_failure");
  });

  test("that sixty tests lack hides no other failure, and they are not repeated", async (context) => {
    const stored = Object.fromEntries(Array.from({ length: 60 }, (_, index) => [`stores ${index}`, swallows]));
    const suite = (adds) => ({ "a.test.js": testsOf({ ...stored, adds }) });
    const { comparison, evidence } = await verify(context, suite(passes), suite(fails));
    expect([names(comparison.broken), comparison.old.length]).toEqual([["adds"], 60]);
    expect(new Set(evidence.slice(2).flatMap(({ only }) => names(only)))).toEqual(new Set(["adds"]));
  });
});

describe("the user's home folder", () => {
  const library = `const file = require("path").join(require("os").homedir(), ".config/shop/rate");
    exports.rate = () => { try { return Number(require("fs").readFileSync(file, "utf8")); } catch { return 0; } };`;
  const rate = 'require("./library.js").rate()';
  const needsRate = `assert.equal(${rate}, 7)`;
  const withLibrary = (files) => ({ "library.js": library, ...files });

  function useHome(files = { ".config/shop/rate": "7", ".config/other/rate": "1" }) {
    vi.stubEnv("HOME", tempDir(files));
    onTestFinished(() => vi.unstubAllEnvs());
  }

  test.for([
    ...backEnds.map((backEnd) => [`an old test under ${backEnd}`, { backEnd }]),
    ["a new test", { knowledge: isNew }],
  ])("excuses %s that newly looks for something there", async ([, options], context) => {
    useHome();
    const { reason, evidence } = await verify(context, withLibrary(green), testOf(needsRate), options);
    expect(reason).toMatchObject({ code: "missing_resource", message: expect.stringContaining("~/.config/shop,") });
    expect(evidence.find(({ standIns }) => standIns).reading.failures[0].message).toMatch(/0 !?== 7/);
  });

  test("excuses a test that has always needed it", async (context) => {
    useHome();
    expect(outcome(await verify(context, withLibrary(testOf(needsRate)), {}))).toBe("warning failed_before");
  });

  test("does not excuse an old failure by the settings that its runner looks for", async (context) => {
    useHome({ ".npmrc": "", ".gitconfig": "" });
    const files = { ...testOf(fails), "package.json": { scripts: { test: "node --test" } } };
    const { verdict, evidence } = await verify(context, files, {}, { argv: ["npm", "test", "--loglevel=error"] });
    expect([verdict, evidence.at(-1).homeLookups]).toEqual(["refuted", expect.arrayContaining([".npmrc"])]);
  });

  test("excuses nothing if it was looked into before as well, which takes no further run", async (context) => {
    useHome();
    const verified = await verify(context, withLibrary(testOf(`${rate}; ${passes}`)), testOf(`${rate}; ${fails}`));
    expect([outcome(verified), roundsAs(verified, "control")]).toEqual(["refuted new_failure", 5]);
  });

  test("excuses nothing if it lacks the name too", async (context) => {
    useHome({ ".config/other/rate": "1" });
    expect(outcome(await verify(context, withLibrary(green), testOf(needsRate)))).toBe("refuted new_failure");
  });

  test("excuses nothing if only another tool has libraries there", async (context) => {
    useHome({ ".local/lib/other/rate": "1" });
    const looks = testOf(`fs.existsSync(process.env.HOME + "/.local/lib/shop"); ${fails}`);
    expect(outcome(await verify(context, looks, {}))).toBe("refuted still_fails");
  });

  test("excuses only the test that looked", async (context) => {
    useHome();
    const suite = (rates, adds) => ({ "a.test.js": testsOf({ rates, adds }) });
    const { comparison } = await verify(context, withLibrary(suite(passes, passes)), suite(needsRate, fails));
    expect(names(comparison.broken)).toEqual(["adds"]);
  });

  test("shows not even its names to somebody else's code", async (context) => {
    useHome();
    const [sandbox, snapshot] = [await sandboxNamed("bwrap", context), await snapshotOf(gitRepo(green))];
    const listed = async (options) =>
      (await check(snapshot, sandbox, "ls ~/.config", { watchesHome: true, reuse: false, ...options })).output;
    expect(await listed()).toContain("shop");
    expect(await listed({ useGrants: false })).not.toContain("shop");
  });
});

describe("a check that stops at its first failure", () => {
  const chain = { argv: ["sh", "-c", "node --test a.test.js && node --test b.test.js"], ...unbroken };
  const second = (body) => ({ "b.test.js": testsOf({ halves: body }) });

  test("hides no new failure", async (context) => {
    const { comparison } = await verify(context, { ...red, ...second(passes) }, second(fails), chain);
    expect([names(comparison.broken), names(comparison.old)]).toEqual([["halves"], ["adds"]]);
  });

  test("makes no old failure look new", async (context) => {
    const { comparison } = await verify(context, { ...red, ...second(fails) }, green, chain);
    expect([comparison.broken, names(comparison.old)]).toEqual([[], ["halves"]]);
  });
});

describe("diagnostics", () => {
  const lint = { argv: ["sh", "-c", "! grep -rn --include='*.c' goto ."], kind: "lint", ...unbroken };
  const file = (...lines) => lines.map((line) => ` ${line}\n`).join("");
  const changed = (facts) => ({ ...lint, knowledge: { examine: () => facts } });

  test("one that moved down, or to another file, is old", async (context) => {
    const before = { "a.c": file("goto end;") };
    const down = await verify(context, before, { "a.c": file("int a;", "goto end;") }, lint);
    const away = await verify(context, before, { "a.c": "", "b.c": before["a.c"] }, changed({ fileChange: "added" }));
    expect([outcome(down), outcome(away)]).toEqual(["warning failed_before", "warning failed_before"]);
  });

  test("a second one of the same text is new, and needs no repeat", async (context) => {
    const after = { "a.c": file("goto end;", "int a;", "goto end;") };
    const { comparison, evidence } = await verify(context, { "a.c": file("goto end;") }, after, lint);
    expect([comparison.broken.map(({ line }) => line), evidence.length]).toEqual([[3], 2]);
  });

  test("one that shows once another is mended is new only on a changed line", async (context) => {
    const first = { ...lint, argv: ["sh", "-c", "! grep -Hn goto a.c b.c | head -1 | grep ."] };
    const before = { "a.c": file("goto end;"), "b.c": file("goto start;") };
    expect(outcome(await verify(context, before, { "a.c": "" }, first))).toBe("warning uncontrolled_failure");
    const written = { ...first, knowledge: { examine: () => ({ onChangedLine: true }) } };
    expect(outcome(await verify(context, before, { "a.c": file("goto out;") }, written))).toBe(
      "refuted changed_failure",
    );
  });
});

describe("a slow suite", () => {
  const slowSuite = (body) => ({
    "a.test.js": testsOf({ adds: body, one: passes, two: passes }),
    "slow.test.js": testsOf({ waits: "await new Promise((resolve) => setTimeout(resolve, 2000));" }),
  });
  const wholeControls = ({ evidence }) => evidence.filter(({ role, only }) => role === "control" && !only).length;

  test("is not run whole as a control, and its two sides are repeated at the same time", async (context) => {
    const verified = await verify(context, slowSuite(passes), slowSuite(fails), unbroken);
    expect([outcome(verified), wholeControls(verified)]).toEqual(["refuted new_failure", 0]);
    expect([roundsAs(verified, "repeat"), roundsAs(verified, "control"), verified.facts.sideBySide]).toEqual([
      5,
      6,
      true,
    ]);
  });

  test("nor for a failure that was there before", async (context) => {
    const verified = await verify(context, slowSuite(fails), slowSuite(fails), unbroken);
    expect([outcome(verified), verified.evidence.length, wholeControls(verified)]).toEqual([
      "warning failed_before",
      2,
      0,
    ]);
  });

  const withOld = (name, body) => ({
    ...slowSuite(passes),
    "a.test.js": testsOf({ old: "null.length", [name]: body, one: passes }),
  });

  test("nor for a new failure beside an old one", async (context) => {
    const verified = await verify(context, withOld("adds", passes), withOld("adds", fails), unbroken);
    expect([verified.verdict, names(verified.failures), wholeControls(verified)]).toEqual(["refuted", ["adds"], 0]);
  });

  test("but it is for a failing test that may only have a new name", async (context) => {
    const knowledge = { examine: ({ name }) => ({ isNewTest: name === "sums" }) };
    const verified = await verify(context, withOld("adds", fails), withOld("sums", fails), { ...unbroken, knowledge });
    expect([outcome(verified), wholeControls(verified)]).toEqual(["warning failed_before", 1]);
  });

  test("and for a test that fails only after another", async (context) => {
    const needsOrder = (value) => ({
      ...slowSuite(passes),
      "a.test.js": testsOf({ sets: `globalThis.left = ${value};`, two: passes, adds: "assert.ok(!globalThis.left)" }),
    });
    const verified = await verify(context, needsOrder(true), needsOrder(1), unbroken);
    expect([outcome(verified), wholeControls(verified)]).toEqual(["warning failed_before", 1]);
  });
});

describe("a check that does not end", () => {
  const asScript = (line) => ({ "check.sh": line });
  const hanging = { ...unbroken, argv: ["sh", "check.sh"], deadlineMs: 8_000 };

  test.for([
    ["is told of if it ended before", "true", "warning new_hang"],
    ["is not if it never did", "sleep 600", "insufficient_evidence timed_out"],
  ])("%s", async ([, before, expected], context) => {
    expect(outcome(await verify(context, asScript(before), asScript("sleep 600"), hanging))).toBe(expected);
  });

  test("is stopped long before its time limit, once a control beside it has ended", async (context) => {
    const repo = gitRepo(asScript("true"));
    const control = { snapshot: await snapshotOf(repo) };
    repo.write(asScript("sleep 600"));
    const check = { type: "command", kind: "test", argv: hanging.argv, cwd: ".", foundIn: "settings" };
    const request = { ...unbroken, check, control, sandbox: await sandboxNamed("bwrap", context), deadlineMs: 600_000 };
    const runs = await runSubject({ ...request, snapshot: await snapshotOf(repo) }, { suspectMs: 0, leastMs: 1_000 });
    expect(runs).toMatchObject([{ ending: "deadline" }, { role: "control", exitCode: 0 }]);
  });

  test("a test that newly meets its runner's time limit is told of too", async (context) => {
    const waiting = (ms) => ({
      "a.test.js": `require("node:test")("adds", { timeout: 1000 }, (t) => ${ms} && require("node:timers/promises").setTimeout(${ms}, 0, t));`,
    });
    const verified = await verify(context, waiting(0), waiting(60_000), unbroken);
    expect([outcome(verified), names(verified.failures)]).toEqual(["warning new_hang", ["adds"]]);
  });
});
