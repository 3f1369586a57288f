import { readdirSync, utimesSync } from "node:fs";
import { join } from "node:path";
import { tempDir, writeFiles } from "@crossexamine/testkit";
import { expect, test } from "vitest";
import { openBounceGuard, pruneBounceGuards } from "../src/index.ts";

const refuted = (kind, failing, text = "It passes.") => [
  {
    id: crypto.randomUUID(),
    claim: { kind, text },
    evidence: [],
    failures: failing.map((name) => ({ name, message: text })),
  },
];
const tests = refuted("tests_pass", ["adds", "rounds"]);

const guard = (folder, identity) => openBounceGuard(folder, { prompt: "first", stop: 1, seenBounces: 0, ...identity });

test("a prompt gets two bounces, and the next has its own count", () => {
  const folder = tempDir();
  expect(["a", "b", "c"].map((tree) => guard(folder).requestBounce(tests, tree))).toEqual([
    "bounce",
    "bounce",
    "capped",
  ]);
  expect(guard(folder, { prompt: "second" }).requestBounce(tests, "a")).toBe("bounce");
});

test.each([
  ["other words", refuted("tests_pass", ["rounds", "adds"], "All green."), "a", "repeated"],
  ["some of the same failures", refuted("tests_pass", ["adds"]), "a", "repeated"],
  ["another failure", refuted("tests_pass", ["subtracts"]), "a", "bounce"],
  ["another kind of claim", refuted("lint_passes", ["adds"]), "a", "bounce"],
  ["other code", tests, "b", "bounce"],
])("after one bounce: %s", (_, cases, tree, expected) => {
  const folder = tempDir();
  guard(folder).requestBounce(tests, "a");
  expect(guard(folder).requestBounce(cases, tree)).toBe(expected);
});

test("bounces that the transcript shows count although the guard's files are gone", () => {
  const folder = tempDir();
  expect(guard(folder, { seenBounces: 2 }).requestBounce(tests, "a")).toBe("capped");
  expect(["a", "b"].map((tree) => guard(folder, { seenBounces: 1 }).requestBounce(tests, tree))).toEqual([
    "bounce",
    "capped",
  ]);
});

test("a damaged record of a bounce still counts", () => {
  const folder = tempDir();
  guard(folder).requestBounce(tests, "a");
  const [prompt] = readdirSync(join(folder, "bounces"));
  writeFiles(join(folder, "bounces", prompt), { "bounce-1.json": "{" });
  expect(["b", "c"].map((tree) => guard(folder).requestBounce(tests, tree))).toEqual(["bounce", "capped"]);
});

test("a stop is taken once, and again only if it was bounced and the code has changed", async () => {
  const folder = tempDir();
  const take = (tree, identity) => guard(folder, identity).takeStop(async () => tree);
  expect([await take("a"), await take("b"), await take("a", { stop: 2 })]).toEqual([true, false, true]);
  guard(folder).requestBounce(tests, "a");
  expect([await take("a"), await take("b"), await take("b")]).toEqual([false, true, false]);
});

test("a bounce that cannot be counted is an error", () => {
  expect(() => guard(tempDir({ bounces: "a file" })).requestBounce(tests, "a")).toThrow();
});

test("pruning removes old counts only", () => {
  const folder = tempDir({ "bounces/old/bounce-1.json": "", "bounces/new/bounce-1.json": "" });
  utimesSync(join(folder, "bounces/old"), 0, 0);
  pruneBounceGuards(folder);
  expect(readdirSync(join(folder, "bounces"))).toEqual(["new"]);
});
