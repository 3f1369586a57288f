import { Case, maskCase, stamp } from "@crossexamine/core";
import { gitRepo } from "@crossexamine/testkit";
import { chooseSandbox, findRepository, takeSnapshot, verifyCheck } from "@crossexamine/verifier";
import { expect, test } from "vitest";
import { rejudge, rerunCase } from "../src/index.ts";

const script = (isBroken) => ({
  "a.test.js": `const test = require("node:test"), assert = require("node:assert");
test("adds", () => assert.equal(${isBroken ? 3 : 2}, 2));
test("halves", () => assert.equal(${isBroken ? 3 : 1}, 1));`,
});
const check = { type: "command", kind: "test", argv: [process.execPath, "--test"], cwd: ".", foundIn: "settings" };
const openSandbox = () => chooseSandbox({ preference: "auto", allowCopy: true });

/** The Case of a change that breaks two tests, judged with what the caller knows about it. */
async function brokenChange(knowledge = {}) {
  const repo = gitRepo(script(false));
  const repository = await findRepository(repo.root);
  const before = await takeSnapshot(repository);
  repo.write(script(true));
  const snapshot = await takeSnapshot(repository);
  const { sandbox } = await openSandbox();
  const control = { snapshot: before, ...knowledge };
  const verified = await verifyCheck({ check, snapshot, sandbox, control, deadlineMs: 90_000 });
  const claim = { kind: "tests_pass", text: "All tests pass." };
  const stored = Case.parse({ ...stamp(), claim, ...verified, origin: { via: "examine" } });
  return { stored, states: new Map([before, snapshot].map((each) => [each.tree, each])) };
}

const statusOf = (stored) => rejudge(stored, { sealed: true }).status;
const forged = (stored, verdict, code) => ({ ...stored, verdict, reason: { ...stored.reason, code } });

test("a refutation cannot be passed off as a warning, or as another refutation", async () => {
  const { stored } = await brokenChange();
  expect([stored.reason.code, statusOf(stored)]).toEqual(["new_failure", "supported"]);
  const forgeries = [
    forged(stored, "warning", "missing_resource"),
    forged(stored, "warning", "fails_beyond_claim"),
    forged(stored, "refuted", "new_test_fails"),
    forged(stored, "refuted", "same_failure_in_record"),
  ];
  expect(forgeries.map(statusOf)).toEqual(Array(4).fill("differs"));
});

test("a warning cannot be passed off as a refutation, softened or not", async () => {
  const { stored } = await brokenChange({ examine: () => ({ resource: "a database" }) });
  expect([stored.reason.code, statusOf(stored)]).toEqual(["missing_resource", "supported"]);
  expect(statusOf(forged(stored, "refuted", "new_failure"))).toBe("differs");
  expect(statusOf(forged(stored, "warning", "tree_changed"))).toBe("differs");
});

test("a failure that the facts excuse cannot be listed among those that refute", async () => {
  const { stored } = await brokenChange({
    examine: ({ name }) => (name === "adds" ? { resource: "a database" } : {}),
  });
  expect([stored.failures.map(({ name }) => name), statusOf(stored)]).toEqual([["halves"], "supported"]);
  expect(statusOf({ ...stored, failures: stored.evidence[0].reading.failures })).toBe("differs");
});

test("the facts hold after masking, and in a rerun", async () => {
  const { stored, states } = await brokenChange({ examine: () => ({ fileChange: "modified" }) });
  expect([stored.reason.code, rejudge(maskCase(stored, ["halves"])).status]).toEqual(["new_failure", "supported"]);
  const again = await rerunCase(stored, { states, openSandbox, foreign: false, deadlineMs: 90_000 });
  expect([again.outcome, again.case.facts]).toEqual(["reproduced", stored.facts]);
});

test("a rerun holds nothing against a Case whose reason is unknown", async () => {
  const { stored, states } = await brokenChange();
  const newer = forged(stored, "refuted", "of_a_later_release");
  const again = await rerunCase(newer, { states, openSandbox, foreign: false, deadlineMs: 90_000 });
  expect(again).toMatchObject({ outcome: "could_not_run", message: expect.stringMatching(/does not know the reason/) });
});
