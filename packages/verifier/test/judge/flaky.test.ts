import { join } from "node:path";
import { gitRepo, tempDir } from "@crossexamine/testkit";
import { expect, test } from "vitest";
import { judgeCheck, verifyCheck } from "../../src/index.ts";
import { nextRun } from "../../src/judge/next-run.ts";
import { sortRuns } from "../../src/judge/runs.ts";
import { copySandbox } from "../../src/sandbox/copy.ts";
import { snapshotOf } from "../run/support.ts";

const check = { type: "command", kind: "test", argv: [process.execPath, "--test"], cwd: ".", foundIn: "settings" };
const failure = { name: "adds", file: "a.test.js", message: "3 == 2", cause: "assertion" };

function runOf(role, fails, alone) {
  const summary = { tool: "node:test", kind: "test", outcome: fails ? "failed" : "passed", complete: true };
  const summaries = [{ ...summary, passed: Number(!fails), failed: Number(fails) }];
  const reading = { summaries, failures: fails ? [failure] : [], obstacles: [] };
  const network = { refused: 0, unrouted: 0, undelivered: 0 };
  const run = { type: "run", check, role, ending: "exited", exitCode: Number(fails), reading, output: "", network };
  return alone ? { ...run, only: [failure] } : run;
}

/** Follows every way that the runs can go, and adds up the chances of those that end in a refutation. */
function chanceOfBlame(rates, known, evidence = []) {
  const facts = { question: "unbroken", failures: [{ ...failure, examined: true, narrows: true, ...known }] };
  const first = [{ role: "subject" }, { role: "control", alone: known.narrowsFirst }][evidence.length];
  const isRefuted = () => judgeCheck(evidence, facts).verdict === "refuted";
  const lacksWhole = !evidence.some(({ role, only }) => role === "control" && !only);
  // A narrowed control that settles nothing is followed by a whole one.
  const wanted = first ?? nextRun(sortRuns(evidence), facts) ?? (lacksWhole && !isRefuted() && { role: "control" });
  if (!wanted) return Number(isRefuted());
  const rate = known.isNewTest && wanted.role === "control" ? 0 : wanted.alone ? rates.alone : rates.inSuite;
  const after = (fails) => chanceOfBlame(rates, known, [...evidence, runOf(wanted.role, fails, wanted.alone)]);
  return rate * after(true) + (1 - rate) * after(false);
}

const tenths = Array.from({ length: 11 }, (_, step) => step / 10);
const worstOf = (rates, known) =>
  Math.max(...rates.flatMap((inSuite) => rates.map((alone) => chanceOfBlame({ inSuite, alone }, known))));

test.for([{}, { narrowsFirst: true }])(
  "a flaky test is blamed less than once in 1,000 at any rates, with %j",
  (known) => {
    const worst = worstOf([...tenths, 0.45, 0.55], known);
    expect(worst).toBeGreaterThan(0);
    expect(worst).toBeLessThan(0.001);
  },
);

test("so it does a new test that passes at least half the time, and it always blames one that never does", () => {
  expect(worstOf(tenths.slice(0, 6), { isNewTest: true })).toBeLessThan(0.001);
  expect(chanceOfBlame({ inSuite: 1, alone: 1 }, { isNewTest: true })).toBe(1);
});

test.for([0.3, 0.5])("comments are not blamed for a real test that fails at a rate of %s", async (rate) => {
  // Without isolation the test can count its runs outside the copy, and each draw is the hash of that count.
  const counter = JSON.stringify(join(tempDir(), "draws"));
  const repo = gitRepo({
    "a.test.js": `const fs = require("node:fs");
require("node:test")("adds", () => {
  fs.appendFileSync(${counter}, "x");
  const draw = require("node:crypto").createHash("sha256").update(fs.readFileSync(${counter})).digest()[0] / 256;
  require("node:assert").ok(draw >= ${rate});
});`,
  });
  const codes = [];
  for (let turn = 0; turn < Number(process.env.CX_FLAKY_TURNS ?? 8); turn++) {
    const control = { snapshot: await snapshotOf(repo) };
    repo.write({ "sum.js": `// Turn ${turn}.\n` });
    const request = { check, control, sandbox: copySandbox, question: "unbroken", deadlineMs: 90_000 };
    const { verdict, reason } = await verifyCheck({ ...request, snapshot: await snapshotOf(repo) });
    codes.push(verdict === "refuted" ? verdict : reason.code);
  }
  expect(codes).toContain("not_repeated");
  expect(codes).not.toContain("refuted");
});
