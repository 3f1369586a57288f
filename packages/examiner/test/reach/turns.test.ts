import { requireTools } from "@crossexamine/testkit";
import { describe, expect, test } from "vitest";
import { outcome, project, runsOf, session, sum, testFile } from "../session.ts";

const begin = (files = project) => session(files).withoutNpm().takeBaseline();
const ofTests = (cases) => cases.find(({ work }) => work.name === "test");
const commandsOf = (found) => [...new Set(runsOf(found).map(({ check }) => check.argv.join(" ")))];

describe("a turn that reaches a part of the tests", () => {
  test("runs only those, and says so", async () => {
    const found = ofTests(await (await begin()).edit(sum("b + a")).work());
    expect([outcome(found), commandsOf(found)]).toEqual(["proven rerun_passed", ["node --test sum.test.js"]]);
    expect(found.shown).toBe("the check passes on 1 of 2 test files");
  });

  test("does not prove that all tests pass", async () => {
    const agent = await begin({ ...project, "auth.test.js": testFile("logs in", "assert.fail();") });
    expect(outcome(ofTests(await agent.edit(sum("b + a")).work()))).toBe("proven rerun_passed");
    expect((await agent.say("All tests pass.")).verdict).not.toBe("proven");
  });

  test("runs them all at once for a claim, unless its own run settles that", async () => {
    const agent = (await begin()).edit(sum("b + a"));
    expect(commandsOf(ofTests(await agent.work("All tests pass.")))).toEqual(["node --test"]);
    const after = await agent.edit(sum("0 + b + a")).sh("node --test auth.test.js").work("Tests pass.");
    expect(commandsOf(ofTests(after))).toEqual(["node --test sum.test.js"]);
  });

  test("is refuted for a new test that fails", async (context) => {
    requireTools(context, "bwrap");
    const found = ofTests(await (await begin()).edit({ "new.test.js": testFile("rounds", "assert.fail();") }).work());
    expect(outcome(found)).toBe("refuted new_test_fails");
    expect(runsOf(found).find(({ role }) => role === "control").exitCode).toBe(0);
  });
});

test("a turn that reaches no test runs none", async () => {
  const agent = await begin({ ...project, "main.js": 'require("./tip.js");\n', "tip.js": "" });
  const found = ofTests(await agent.edit({ "tip.js": "exports.tip = 1;\n" }).work());
  expect([outcome(found), runsOf(found)]).toEqual(["insufficient_evidence not_reached", []]);
});

describe("the likely tests", () => {
  const others = [1, 2, 3, 4].map((count) => [`other${count}.test.js`, testFile(`other ${count}`, "")]);
  const rates = testFile("has rates", 'assert.ok(require("./rates.json").tax);');
  const shop = { ...project, ...Object.fromEntries(others), "rates.json": { tax: 1 }, "tax.test.js": rates };
  const work = { stopAtFirstBreak: true };

  test("bounce a break before the others run", async () => {
    const agent = (await begin(shop)).edit({ ...sum("a * b"), "rates.json": { tax: 2 } });
    const found = ofTests(await agent.work("Done.", { work }));
    expect([outcome(found), commandsOf(found)[0]]).toEqual(["refuted new_failure", "node --test sum.test.js"]);
  });

  test("hide no other break by passing, or by a failure that the message tells of", async () => {
    for (const [code, message] of [
      ["b + a", "Done."],
      ["a * b", 'The test "adds" now fails.'],
    ]) {
      const agent = (await begin(shop)).edit({ ...sum(code), "rates.json": { tax: 0 } });
      const { verdict, failures } = ofTests(await agent.work(message, { work }));
      expect([verdict, failures.map(({ name }) => name)]).toEqual(["refuted", ["has rates"]]);
    }
  });
});
