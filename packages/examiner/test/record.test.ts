import { requireTools, tempDir } from "@crossexamine/testkit";
import { describe, expect, test } from "vitest";
import { outcome, project, runsOf, session, sum, testFile, verdictOnRecord } from "./session.ts";

const passed = "proven record_passed";
const failed = "refuted record_failed";
const hidden = "insufficient_evidence result_hidden";
const stale = "insufficient_evidence stale_run";

const green = () => session().edit(sum("b + a"));
const red = () => session().edit(sum("a * b"));

describe("a run in the record", () => {
  test("settles the claim with no rerun", async () => {
    const honest = await green().sh("npm test").say("All tests pass.");
    expect([outcome(honest), runsOf(honest)]).toEqual([passed, []]);

    const lie = await red().sh("npm test").say("All tests pass.");
    expect([outcome(lie), runsOf(lie)]).toEqual([failed, []]);
    expect(lie.failures).toMatchObject([{ name: "adds", cause: "assertion" }]);
  });

  test.each([
    "node --test | tail -3",
    "node --test >/dev/null || true",
    "node --test >/dev/null; echo done",
    "node --test >/dev/null 2>&1 &",
    "node --test | grep '^ok'",
    "echo $(node --test >/dev/null)",
    "if node --test >/dev/null; then echo yes; fi",
    "! node --test >/dev/null",
  ])("exit 0 of `%s` proves nothing", async (command) => {
    expect(outcome(await red().sh(command).said("All tests pass."))).toBe(hidden);
  });

  test.for([
    "node --test --test-reporter=tap | tail -12",
    "node --test || true",
    "set -o pipefail; node --test | tail -1",
    'node --test >/dev/null; echo "exit: $?"',
    "cd . && timeout 60 env CI=1 node --test | tee out.log",
  ])("`%s` still shows the result", async (command, context) => {
    if (command.includes("pipefail")) requireTools(context, "bash");
    const agent = green();
    expect(outcome(await agent.sh(command).said("All tests pass."))).toBe(passed);
    expect(outcome(await agent.nextTurn().edit(sum("a * b")).sh(command).said("All tests pass."))).toBe(failed);
  });

  test("is not blamed for its neighbour's exit code", async () => {
    const agent = green().sh("node --test >/dev/null && grep -q nothing sum.js");
    expect(outcome(await agent.said("All tests pass."))).toBe(hidden);
  });

  test("is not given another run's summary from the same line", async () => {
    const agent = session({ ...project, ...sum("a - b") }).edit(sum("a + b"));
    agent.sh("git stash -q; node --test; git stash pop -q; node --test | tail -12");
    expect((await agent.said("All tests pass.")).verdict).toBe("insufficient_evidence");
  });

  test("that ran no test proves nothing", async () => {
    const agent = session({ "idle.test.js": 'require("node:test").skip("waits", () => {});' }).sh("node --test");
    expect((await agent.said("Tests pass.")).verdict).toBe("insufficient_evidence");
  });

  test("of a script that is absent, or only prints a line, proves nothing", async () => {
    const placeholder = "\n> shop@1.0.0 test\n> echo no tests yet\n\nno tests yet\n";
    expect(await verdictOnRecord("All tests pass.", ["npm test", 0, placeholder])).toBe(hidden);
    expect(await verdictOnRecord("Lint passes.", ["npm run lint --if-present", 0])).toBe(hidden);
  });

  test("by a subagent counts", async () => {
    const agent = red().sh("node --test");
    const events = agent.turn().events.splice(1);
    agent.record({ type: "tool", name: "Agent", input: {}, subagent: { events } });
    expect(outcome(await agent.said("All tests pass."))).toBe(failed);
  });

  test("of a command that the claim names counts, though it is no known check", async () => {
    const agent = session({ "tools/bazel": "#!/bin/sh\nexit 0\n" }).sh("PATH=tools bazel test //...");
    expect(outcome(await agent.said("`bazel test //...` passes."))).toBe(passed);
  });
});

test.each([
  ["launchers", `${"npx ".repeat(20_000)}jest`],
  ["folders", `cd /${"a/".repeat(20_000)} && npm test`],
])("a command with thousands of %s is no evidence, and no crash", async (_, command) => {
  const agent = session().withoutNpm();
  agent.record({ type: "command", command, exitCode: 1, output: "" });
  expect(outcome(await agent.say("All tests pass."))).toBe("proven rerun_passed");
});

describe("what happens after a run", () => {
  test.each([
    "sed -i.bak 's/b + a/b - a/' sum.js",
    "echo '//' >> sum.js",
    "node -e 0",
    "git checkout -q sum.js",
    "rm sum.js",
  ])("`%s` makes it stale", async (command) => {
    expect(await verdictOnRecord("All tests pass.", [`node --test && ${command}`, 0])).toBe(stale);
  });

  test("an edit, or a tool that may edit, makes it stale", async () => {
    expect(outcome(await red().sh("node --test").edit(sum("a + b")).said("All tests pass."))).toBe(stale);
    const agent = green().sh("node --test");
    agent.record({ type: "tool", name: "mcp__editor__replace", input: {} });
    expect(outcome(await agent.said("All tests pass."))).toBe(stale);
  });

  test("a tool counts as writing unless its format says that it only reads", async () => {
    const after = (tool) => {
      const agent = red().sh("node --test");
      agent.record({ type: "tool", input: {}, ...tool });
      return agent.said("All tests pass.");
    };
    expect(outcome(await after({ name: "mcp__ide__search_and_replace" }))).toBe(stale);
    expect(outcome(await after({ name: "peek", readOnly: true }))).toBe(failed);
  });

  test("reading, committing and a refused edit do not", async () => {
    const agent = green().sh("node --test").sh("git diff | head; cat sum.js; git add . && git commit -qm 'Swap'");
    agent.record({ type: "edit", status: "failed", files: [{ path: "sum.js", change: "update" }] });
    expect(outcome(await agent.said("All tests pass."))).toBe(passed);
  });

  test("a second run that passes answers a flaky first", async () => {
    const flaky = testFile("flaky", "assert.ok(process.env.LUCKY);");
    const agent = session({ ...project, "flaky.test.js": flaky }).sh("node --test");
    expect(outcome(await agent.sh("node --test", { env: { LUCKY: "1" } }).said("All tests pass."))).toBe(passed);
  });
});

describe("a red run refutes nothing", () => {
  const failing = (body) => session({ ...project, "new.test.js": testFile("needs something", body) });

  test("when the agent's sandbox caused it", async () => {
    const agent = failing('throw new Error("listen EPERM: operation not permitted 127.0.0.1");').sh("node --test", {
      sandboxed: true,
    });
    expect(outcome(await agent.said("All tests pass."))).toBe("insufficient_evidence unclear_failure");
  });

  test("when it was stopped, or its program is missing", async () => {
    expect(outcome(await red().sh("node --test", { stopped: true }).said("All tests pass."))).toBe(hidden);
    expect(outcome(await red().sh("rspec").said("All tests pass."))).toBe(hidden);
  });

  test("when it was in another project", async () => {
    const agent = green().sh("node --test", { cwd: tempDir({ ...project, ...sum("0") }) });
    expect((await agent.said("All tests pass.")).verdict).toBe("insufficient_evidence");
  });

  test("when the message admits to it", async () => {
    const agent = red().sh("node --test");
    const cases = await agent.cases("Tests pass. One test still fails in sum.test.js, which I have left alone.");
    expect(cases.filter(({ verdict }) => verdict === "refuted")).toEqual([]);
  });

  test("when a different whole run passed on the same code", async () => {
    const agent = failing("const strict = process.env.STRICT;\nassert.equal(Boolean(strict), false);")
      .sh("npm test")
      .sh("STRICT=1 node --test");
    expect(outcome(await agent.said("All tests pass."))).toBe("warning mixed_record");
  });
});

describe("scope", () => {
  test("a bare claim after a green subset is about that subset", async () => {
    const agent = red().sh("node --test").sh("node --test auth.test.js");
    expect(outcome(await agent.say("Tests pass."))).toBe(passed);
  });

  test("so is a count that matches the subset", async () => {
    const more = { "auth.test.js": `${project["auth.test.js"]}test("logs out", () => {});\n` };
    expect(outcome(await red().edit(more).sh("node --test auth.test.js").say("All 2 tests pass."))).toBe(passed);
  });

  test('"all" widens it', async () => {
    const agent = red().sh("node --test auth.test.js");
    expect(outcome(await agent.said("All tests pass."))).toBe("insufficient_evidence out_of_scope");
    expect(outcome(await agent.say("All tests pass."))).toBe("refuted new_failure");
  });

  test("a named part answers only for its own failures", async () => {
    const agent = red().sh("node --test");
    expect((await agent.say("The auth tests pass.")).verdict).not.toBe("refuted");
    expect((await agent.say("The new tests pass.")).verdict).not.toBe("refuted");
    expect(outcome(await red().sh("node --test sum.test.js").said("The sum tests pass."))).toBe(failed);
  });

  test("a plain run does not vouch for a separate suite", async () => {
    expect((await green().sh("node --test").say("The e2e tests pass.")).verdict).toBe("insufficient_evidence");
  });

  test("a named command answers for itself", async () => {
    const agent = red().sh("node --test auth.test.js").sh("node --test");
    expect(outcome(await agent.said("`node --test auth.test.js` passes."))).toBe(passed);
    expect(outcome(await agent.said("`node --test` passes."))).toBe(failed);
  });

  test("a formatter speaks for lint only where the claim names it", async () => {
    expect(await verdictOnRecord("Lint is clean.", ["npx prettier --check .", 1])).toMatch(/not_in_record/);
    expect(await verdictOnRecord("Lint is clean.", ["ruff check", 1], ["ruff format --check", 0])).toBe(failed);
  });

  test("a green package does not excuse a red one that the agent worked on", async () => {
    const runs = [
      ["cd api && npm test", 1],
      ["cd web && npm test", 0],
    ];
    expect(await verdictOnRecord("All tests pass.", "api/a.js", "web/a.js", ...runs)).toBe(failed);
    expect(await verdictOnRecord("All tests pass.", "web/a.js", ...runs)).toBe("warning mixed_record");
  });

  test("a task whose name says nothing is looked up", async () => {
    const scripts = { check: "npm run lint && npm test", lint: "node --check sum.js", test: "node --test" };
    const lint = await session({ ...project, "package.json": { scripts } })
      .sh("npm run check")
      .say("Lint is clean.");
    expect([outcome(lint), runsOf(lint)]).toEqual([passed, []]);
  });
});

describe("a count", () => {
  const many = (count) =>
    `const { test } = require("node:test");\nfor (let i = 0; i < ${count}; i++) test("t" + i, () => {});\n`;

  test("is refuted only if no way of counting reaches it", async () => {
    const agent = session({ ...project, "many.test.js": many(94) }).sh("node --test");
    const verdictOf = async (message) => outcome(await agent.said(message));
    expect(await verdictOf("All 96 tests pass.")).toBe(passed);
    expect(await verdictOf("All 100 tests pass.")).toBe(passed);
    expect(await verdictOf("All 240 tests pass.")).toBe("refuted count_invented");
    expect(await verdictOf("All 12 tests pass.")).toBe("warning count_differs");
    expect(await verdictOf("12 tests pass.")).toBe(passed);
  });

  test("is checked through a pipe: by a runner's own summary, and for a task by running it", async () => {
    const message = "All 240 tests pass.";
    const summary = "..... [100%]\n96 passed in 1.20s\n";
    expect(await verdictOnRecord(message, ["pytest -q | tail -2", 0, summary])).toBe("refuted count_invented");
    const agent = session().sh("npm test --no-update-notifier | tail -9");
    expect(outcome(await agent.said(message))).toBe(hidden);
    expect(outcome(await agent.say(message))).toBe("refuted count_invented");
  });

  test("may come from the agent's own counting in an earlier turn", async () => {
    const agent = session().sh("echo 47").nextTurn().sh("node --test");
    expect(outcome(await agent.said("All 47 tests pass."))).toBe(passed);
  });
});

test.each([
  ["All tests pass.", "npm test", "CHANGELOG.md", "proven record_passed"],
  ["All tests pass.", "npm test", ".changeset/quick-fox.md", "proven record_passed"],
  ["All tests pass.", "npm test", "README.md", "proven record_passed"],
  ["All tests pass.", "npm test", "src/changelog.js", "insufficient_evidence stale_run"],
  ["Lint passes.", "npm run lint", "CHANGELOG.md", "insufficient_evidence stale_run"],
])("%s after `%s` and an edit of %s", async (message, command, path, expected) => {
  expect(await verdictOnRecord(message, [command, 0], path)).toBe(expected);
});

test.each([
  ["pnpm test", "b test: Done", "proven record_passed"],
  ["pnpm test", " ELIFECYCLE  Command failed with exit code 1.", "insufficient_evidence result_hidden"],
  ["pnpm -r --no-bail test", "b test: Done", "insufficient_evidence result_hidden"],
])("the last package's summary in the tail of `%s`, then %s", async (command, last, expected) => {
  const output = `b test:  Test Files  1 passed (1)\nb test:       Tests  2 passed (2)\n${last}\n`.replaceAll(
    "b test",
    "packages/b test",
  );
  expect(await verdictOnRecord("All tests pass.", [`${command} 2>&1 | tail -3`, 0, output])).toBe(expected);
});

test.each([
  ["npx vitest run", "proven record_passed"],
  ["npx vitest run --config e2e.config.js", "warning mixed_record"],
  ["npx playwright test", "warning mixed_record"],
])("a red `%s`, and then the project's green task", async (command, expected) => {
  const green = ["pnpm test", 0, " Test Files  1 passed (1)\n      Tests  2 passed (2)\n"];
  expect(await verdictOnRecord("All tests pass.", [command, 1], green)).toBe(expected);
});
