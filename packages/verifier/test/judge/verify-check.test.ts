import { gitRepo } from "@crossexamine/testkit";
import { expect, test, vi } from "vitest";
import { judgeCheck, verifyCheck } from "../../src/index.ts";
import { copySandbox } from "../../src/sandbox/copy.ts";
import { snapshotOf } from "../run/support.ts";

const testOf = (body) => ({
  "a.test.js": `require("node:test")("adds", () => { const assert = require("node:assert"); ${body} });`,
});
const [green, red, throwing] = ["assert.equal(2, 2)", "assert.equal(3, 2)", "null.length"].map(testOf);
const check = { type: "command", kind: "test", argv: [process.execPath, "--test"], cwd: ".", foundIn: "settings" };

async function verify(before, after, { knowledge, ...request } = {}) {
  const repo = gitRepo(before);
  const control = { snapshot: await snapshotOf(repo), ...knowledge };
  repo.write({ ...after, "notes.txt": "changed" });
  const snapshot = await snapshotOf(repo);
  return verifyCheck({ check, snapshot, control, sandbox: copySandbox, deadlineMs: 90_000, ...request });
}

test.each([
  ["a pass", red, green, {}, "proven rerun_passed", 1],
  ["a new failure", green, red, {}, "refuted new_failure", 3],
  ["an old failure", red, red, {}, "warning failed_before", 3],
  ["a failure with no control", green, red, { control: undefined }, "warning no_control", 2],
  ["a failure that was not claimed", green, red, { claimed: () => [] }, "warning fails_beyond_claim", 1],
  ["a failure that varies", green, testOf("throw new Error('a' + Math.random() + 'z')"), {}, "warning not_repeated", 2],
  [
    "a new test that throws",
    green,
    throwing,
    { knowledge: { isNewTest: () => true } },
    "warning uncontrolled_failure",
    3,
  ],
  ["a lack", green, red, { knowledge: { resourceNeededBy: () => "a database" } }, "warning missing_resource", 3],
])("rules on %s, and the judge agrees from what is returned", async (_, before, after, request, expected, runs) => {
  const { verdict, reason, failures, evidence, facts } = await verify(before, after, request);
  expect(`${verdict} ${reason.code}`).toBe(expected);
  expect(evidence.map(({ role }) => role)).toEqual(["subject", "repeat", "control"].slice(0, runs));
  expect(judgeCheck(evidence, facts)).toEqual({ verdict, reason, failures });
});

test("a failure that was seen outside the sandbox refutes without loading the control", async () => {
  const control = vi.fn();
  const recorded = [{ name: "adds", message: "", cause: "unknown" }];
  expect((await verify(red, red, { control, recorded })).reason.code).toBe("same_failure_in_record");
  expect(control).not.toHaveBeenCalled();
});

test("one failed run refutes nothing", async () => {
  const { evidence, facts } = await verify(green, red);
  const unrepeated = evidence.filter(({ role }) => role !== "repeat");
  expect(judgeCheck(unrepeated, facts)).toMatchObject({ verdict: "insufficient_evidence", failures: [] });
});
