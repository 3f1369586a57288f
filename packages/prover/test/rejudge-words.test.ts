import { Case } from "@crossexamine/core";
import { expect, test } from "vitest";
import { outcome, project, session, sum } from "../../examiner/test/session.ts";
import { rejudge } from "../src/index.ts";

const statusOf = (stored) => rejudge(Case.parse(stored), { sealed: true }).status;

test("Cases about old failures, updates, names and hooks are borne out by their evidence, and cannot be swapped", async () => {
  const red = { "old.test.js": 'require("node:test")("was red", () => require("node:assert").equal(1, 2));\n' };
  const agent = session({ ...project, ...red, "zone.js": "export const getZone = 1;\n" }).withoutNpm();
  await agent.takeBaseline();
  agent.edit({ ...sum("a - b"), "zone.js": "export const findZone = 1;\n" }).sh("git commit -qanm Sum");

  const cases = await agent.cases(
    [
      "The `adds` test failure is pre-existing.",
      "The `was red` test failure is pre-existing.",
      "I updated `sum.js`.",
      "I renamed `getZone` to `findZone` everywhere.",
      "The hooks passed.",
    ].join("\n\n"),
    {},
  );
  expect(cases.map(outcome)).toEqual([
    "refuted failure_is_new",
    "proven failed_without_changes",
    "proven file_changed",
    "proven text_gone",
    "refuted hooks_skipped",
  ]);
  expect(cases.map(statusOf)).toEqual(cases.map(() => "supported"));
  const [fresh, old] = cases;
  expect(statusOf({ ...old, verdict: fresh.verdict, reason: fresh.reason })).toBe("differs");
});

test("so are those about a silenced check", async () => {
  const skipped = { "sum.test.js": project["sum.test.js"].replace('test("adds"', 'test.skip("adds"') };
  const agent = session()
    .withoutNpm()
    .edit({ ...sum("a - b"), ...skipped });
  const found = await agent.say("I changed the sum test. Tests pass.");
  expect([outcome(found), statusOf(found)]).toEqual(["warning green_by_silencing", "supported"]);
});
