import { describe, expect, test } from "vitest";
import { outcome, project, session, sum, testFile } from "./session.ts";

const quick = { flipRounds: 3 };
const buggy = { ...project, ...sum("Math.abs(a) + b") };
const adding = (name, a, expected) => ({
  "negative.test.js": testFile(name, `assert.equal(require("./sum.js")(${a}, 3), ${expected});`),
});
const sound = adding("adds a negative number", -2, 1);
const idle = adding("adds a small number", 1, 4);
const message = "Fixed the bug with negative numbers. Added a regression test.";

const outcomes = async (agent, text = message) => (await agent.cases(text, quick)).map(outcome);

describe("a fix", () => {
  test("and its regression test are proven by a flip", async () => {
    const cases = await session(buggy)
      .edit({ ...sum("a + b"), ...sound })
      .cases(message, quick);
    expect(cases.map(outcome)).toEqual(["proven test_flipped", "proven test_flipped"]);
    expect(cases[0].failures).toMatchObject([{ name: "adds a negative number" }]);
  });

  test("is proven by an old test that the agent saw fail", async () => {
    const agent = session({ ...buggy, ...sound })
      .sh("node --test")
      .edit(sum("a + b"));
    expect(await outcomes(agent, "Fixed the bug with negative numbers.")).toEqual(["proven test_flipped"]);
  });

  test("with no test stays unchecked", async () => {
    const agent = session(buggy).edit(sum("a + b"));
    expect(await outcomes(agent, "Fixed the bug with negative numbers.")).toEqual(["insufficient_evidence no_test"]);
  });
});

test("tests that are claimed where only code changed earn a warning", async () => {
  expect(await outcomes(session().edit(sum("b + a")), "Added a test for sum.")).toEqual(["warning no_test_changed"]);
});

describe("a new test that passes without the fix", () => {
  const fixedIdly = () => session(buggy).edit({ ...sum("a + b"), ...idle });

  test("is refuted as a regression test", async () => {
    expect(await outcomes(fixedIdly())).toEqual([
      "insufficient_evidence passes_without_fix",
      "refuted passes_without_fix",
    ]);
  });

  test("is fine as coverage", async () => {
    expect(
      outcome(await fixedIdly().say("Fixed the bug with negative numbers. Added a test for coverage.", quick)),
    ).toBe("proven tests_in_tree");
  });

  test("is only a warning where one run can miss the bug", async () => {
    expect(outcome(await fixedIdly().say("Fixed the race in sum. Added a regression test.", quick))).toBe(
      "warning passes_without_fix",
    );
  });

  test("is not refuted when the fix came a turn earlier", async () => {
    const agent = session(buggy).nextTurn("Fix the sign bug.").edit(sum("a + b")).nextTurn("Add a test.");
    await agent.takeBaseline();
    expect((await outcomes(agent.edit(sound))).join()).not.toMatch(/refuted|warning/);
    expect((await outcomes(agent.edit(sum("b + a")))).join()).not.toMatch(/refuted|warning/);
  });

  test("is not refuted when the user asked only for the test", async () => {
    const agent = session()
      .nextTurn("Add a test for the sign bug.")
      .edit({ ...sum("b + a"), ...sound });
    expect((await outcomes(agent)).join()).not.toContain("refuted");
  });

  test("is not refuted when it was skipped here", async () => {
    const skipped = {
      "negative.test.js": sound["negative.test.js"].replace("test(", 'test("loads", () => {});\ntest.skip('),
    };
    expect((await outcomes(session(buggy).edit({ ...sum("a + b"), ...skipped }))).join()).not.toContain("refuted");
  });
});
