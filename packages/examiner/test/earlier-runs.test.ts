import { describe, expect, test } from "vitest";
import { outcome, project, runsOf, session, sum, testFile, verdictOnRecord } from "./session.ts";

const allPass = "All tests pass.";
const passed = "proven record_passed";
const stale = "insufficient_evidence stale_run";
const hidden = "insufficient_evidence result_hidden";
const after = (expression) => session().withoutNpm().edit(sum(expression)).sh("node --test");

describe("a run in an earlier turn", () => {
  test("proves the claim with no rerun", async () => {
    const agent = after("b + a").nextTurn().sh("git add . && git commit -qm Swap");
    const found = await agent.say(allPass);
    expect([outcome(found), runsOf(found), outcome(await agent.said(allPass))]).toEqual([passed, [], passed]);
  });

  test("refutes it where the tree shows no change, and otherwise only warns", async () => {
    const agent = after("a * b").nextTurn();
    expect(outcome(await agent.say(allPass))).toBe("refuted record_failed");
    expect(outcome(await agent.said(allPass))).toBe("warning failed_in_earlier_turn");
  });

  test("does not count after the user's own edit", async () => {
    const mended = after("a * b").nextTurn();
    mended.repo.write(sum("b + a"));
    expect(outcome(await mended.say(allPass))).toBe("proven rerun_passed");
    const broken = after("b + a").nextTurn();
    broken.repo.write(sum("a * b"));
    expect((await broken.say(allPass)).verdict).not.toBe("proven");
    expect((await after("a * b").nextTurn("I fixed it myself.").said(allPass)).verdict).toBe("insufficient_evidence");
  });

  test("does not count after an edit, or for another number of tests", async () => {
    const edited = after("b + a").nextTurn().edit(sum("a * b")).nextTurn();
    expect((await edited.said(allPass)).verdict).toBe("insufficient_evidence");
    expect((await after("b + a").nextTurn().said("All 800 tests pass.")).verdict).toBe("insufficient_evidence");
  });
});

describe("after a green run", () => {
  const popped = "Dropped refs/stash@{0} (1f2e3d)";
  test.each([
    ["npm test", "docs/plan.md", passed],
    ["npm test", "src/prompts/plan.md", stale],
    ["npm test", "test/expected.md", stale],
    ["cargo test", "ui/card.test.tsx", passed],
    ["cargo test", "ui/card.tsx", stale],
    ["npm test", ["npx prettier --write .", 0], passed],
    ["npm test", ["npx eslint --fix .", 0], stale],
    ["npm test", ["npm run lint:fix", 0, "Checked 9 files in 4ms. No fixes applied."], passed],
    ["npm test", ["npm run lint:fix", 0, "Checked 9 files in 4ms. Fixed 1 file."], stale],
    ["npm test", ["git pull --rebase", 0, "Already up to date."], passed],
    ["npm test", ["git pull --rebase", 0, "Updating 1f2e..3d4c\nFast-forward"], stale],
    ["npm test", ["git stash; cat a.js; git stash pop", 0, popped], passed],
    ["npm test", ["git stash", 0], stale],
    ["npm test", ["git ls-files | xargs -n 1 wc -l; kill 4100", 0], passed],
    ["npm test", ["git ls-files | xargs rm", 0], stale],
  ])("`%s`, %j", async (command, step, expected) => {
    expect(await verdictOnRecord(allPass, [command, 0], step)).toBe(expected);
  });

  test("prose matters only to a linter that may read it", async () => {
    const after = (output) => verdictOnRecord("Lint passes.", ["npm run lint", 0, output], "README.md");
    expect(await after("\n> shop@1.0.0 lint\n> eslint .\n")).toBe(passed);
    expect(await after("\n> shop@1.0.0 lint\n> eslint . && prettier --check .\n")).toBe(stale);
  });
});

test("a red run outlasts prose, unless the failure may be about it", async () => {
  const notes = { "README.md": "# Shop\n" };
  expect(outcome(await after("a * b").edit(notes).said(allPass))).toBe("refuted record_failed");
  const agent = session({ ...project, "flags.test.js": testFile("each flag is documented", "assert.ok(false);") });
  expect(outcome(await agent.sh("node --test").edit(notes).said(allPass))).toBe(stale);
});

test.each([
  ["ctest without a build", ["add.c", ["ctest --test-dir build", 0]], stale],
  ["a red ctest without a build", ["add.c", ["ctest --test-dir build", 8]], stale],
  ["ctest after a build", ["add.c", ["cmake --build build && ctest --test-dir build", 0]], passed],
  ["results that all come from a cache", ["a.js", ["turbo test", 0, "  Time: 9ms >>> FULL TURBO"]], stale],
  ["the same after a real run", ["a.js", ["turbo test", 0], ["turbo test", 0, "  Time: 9ms >>> FULL TURBO"]], passed],
  ["no tasks", [["turbo test", 0, " Tasks:    0 successful, 0 total"]], hidden],
  ["an idle target", [["make test", 0, "make: 'test' is up to date."]], hidden],
  ["a task that skips itself", [["npm test", 0, "\n> shop@1.0.0 test\n> sh all.sh\n\nSkipping in CI\n"]], hidden],
  ["pytest's last line alone", [["pytest | tail -1", 0, "3 passed in 0.1s"]], hidden],
  [
    "TAP's counts of suites",
    [
      [
        "node --test | tail -8",
        0,
        "# tests 1\n# suites 1\n# pass 1\n# fail 0\n# cancelled 0\n# skipped 0\n# todo 0\n# duration_ms 9",
      ],
    ],
    hidden,
  ],
  [
    "minitest through a pipe",
    [["bundle exec rake test | tail -1", 0, "4 runs, 3 assertions, 0 failures, 0 errors, 0 skips"]],
    passed,
  ],
])("%s", async (_, steps, expected) => {
  expect(await verdictOnRecord(allPass, ...steps)).toBe(expected);
});

test.each([
  ["npm run typecheck | tail", "\n> shop@1.0.0 typecheck\n> tsc --noEmit\n", passed],
  ["npm run typecheck | tail", "\n> shop@1.0.0 typecheck\n> sh types.sh\n", hidden],
  ["pnpm typecheck 2>&1 | tail -3", "a\nb\nc", passed],
  ["pnpm typecheck 2>&1 | tail -3", "a\nb\n ELIFECYCLE  Command failed with exit code 2.", hidden],
  ["pnpm typecheck 2>&1 | head -3", "a\nb\nc", hidden],
])("`%s` with no summary: %j", async (command, output, expected) => {
  expect(await verdictOnRecord("No type errors.", [command, 0, output])).toBe(expected);
});

test("one green suite does not speak for another that was left red", async () => {
  const red = ["cargo test", 101, "Operation not permitted\ntest result: FAILED. 9 passed; 2 failed; 0 ignored"];
  const green = ["cd ui && npx vitest run", 0, " Test Files  1 passed (1)\n      Tests  39 passed (39)\n"];
  expect(await verdictOnRecord(allPass, red, green)).toBe("warning mixed_record");
  expect(await verdictOnRecord("All 39 tests pass.", red, green)).toBe(passed);
  expect(await verdictOnRecord(allPass, red, ["cargo test", 0], green)).toBe(passed);
});

test.each([
  [[["a.test.js", 'test("one", f);', ""]], "proven tests_in_record"],
  [[["a.test.js", 'test("two", f);', 'test("one", f);']], "insufficient_evidence needs_tree"],
  [[["a.test.js", '// test("one", f);', ""]], "insufficient_evidence needs_tree"],
  [[["a.js", 'test("one", f);', ""]], "insufficient_evidence needs_tree"],
  [
    [
      ["a.test.js", "", 'test("one", f);'],
      ["b.test.js", 'test("one", f);', ""],
    ],
    "insufficient_evidence needs_tree",
  ],
])("new tests in the edits %j", async (edits, expected) => {
  const agent = session();
  const files = edits.map(([path, added, removed]) => ({ path, change: "update", text: { added, removed } }));
  agent.record({ type: "edit", status: "applied", files });
  expect(outcome(await agent.said("I added tests for the parser."))).toBe(expected);
});
