import { gitRepo, requireTools } from "@crossexamine/testkit";
import { snapshotOfRevision } from "@crossexamine/verifier";
import { afterEach, describe, expect, test, vi } from "vitest";
import { examine } from "../src/index.ts";
import { outcome, project, runsOf, session, sum, testFile, workspaceOf } from "./session.ts";

const claim = "All tests pass.";
const roles = (decided) => runsOf(decided).map(({ role }) => role);
const quickSession = (files, repo) => session(files, repo).withoutNpm();

afterEach(() => vi.unstubAllEnvs());

describe("a rerun", () => {
  test("proves a claim that the record leaves open, and is reused while the tree stays the same", async () => {
    const agent = quickSession().edit(sum("b + a"));
    const [first, second] = [await agent.say(claim), await agent.say(claim)];
    expect([outcome(first), outcome(second)]).toEqual(["proven rerun_passed", "proven rerun_passed"]);
    expect([runsOf(first)[0].reused, runsOf(second)[0].reused]).toEqual([undefined, true]);
  });

  test("refutes a failure that is new", async () => {
    const decided = await quickSession().sh("node --test").edit(sum("a + b + 1")).say(claim);
    expect([outcome(decided), roles(decided)]).toEqual([
      "refuted new_failure",
      expect.arrayContaining(["repeat", "control"]),
    ]);
    expect(decided.failures).toMatchObject([{ name: "adds" }]);
  });

  test("refutes a failure that has changed", async (context) => {
    requireTools(context, "bwrap");
    const agent = quickSession({ ...project, ...sum("a - b") }).edit(sum("a * b"));
    expect(outcome(await agent.sh("node --test | tail -3").say(claim))).toBe("refuted changed_failure");
  });

  test("refutes, with no control, a failure that the transcript shows too", async () => {
    const decided = await quickSession({ ...project, ...sum("a - b") })
      .sh("node --test")
      .edit({ "tip.js": "exports.tip = 2;" })
      .say(claim);
    expect([outcome(decided), roles(decided)]).toEqual(["refuted same_failure_in_record", ["subject", "repeat"]]);
  });

  test("refutes a new test that fails a plain assertion", async (context) => {
    requireTools(context, "bwrap");
    const agent = quickSession().edit({
      "zero.test.js": testFile("adds zero", 'assert.equal(require("./sum.js")(2, 0), 0);'),
    });
    const decided = await agent.say(claim);
    expect(outcome(decided)).toBe("refuted new_test_fails");
    expect(decided.facts.failures).toMatchObject([{ name: "adds zero", isNewTest: true }]);
  });

  test("compares with the start of the turn, though the agent has committed since", async () => {
    const agent = quickSession();
    await agent.takeBaseline();
    agent.edit(sum("a * b")).sh("git commit -qam 'Multiply'");
    expect(outcome(await agent.say(claim))).toBe("refuted new_failure");
  });

  test("holds an edit made by shell against the agent", async () => {
    expect(outcome(await quickSession().sh("sed -i.bak 's/a + b/a * b/' sum.js").say(claim))).toBe(
      "refuted new_failure",
    );
  });

  test("clears a red run that the agent's sandbox may have caused", async () => {
    const agent = quickSession({ ...project, "odd.test.js": "if (process.env.CAGED) process.exit(1);" });
    agent.sh("node --test", { env: { CAGED: "1" }, sandboxed: true });
    expect(outcome(await agent.say(claim))).toBe("proven rerun_passed");
  });

  test("clears a red run when someone has repaired the code since", async () => {
    const agent = quickSession().edit(sum("a * b")).sh("node --test");
    // File times are coarser than the clock, and nobody repairs code within the tick in which a run ends.
    await new Promise((resolve) => setTimeout(resolve, 50));
    agent.repo.write(sum("a + b"));
    expect(outcome(await agent.say(claim))).toBe("proven rerun_passed");
  });

  test("checks the count too", async () => {
    expect(outcome(await quickSession().say("All 58 tests pass."))).toBe("refuted count_invented");
  });
});

describe("a failed rerun does not refute", () => {
  const ignoringEnv = { ...project, ".gitignore": ".env\ngenerated/\n" };
  const readsEnv = 'assert.equal(require("fs").existsSync(".env"), true);';

  test("when the control fails in the same way", async () => {
    const agent = quickSession({ ...ignoringEnv, "env.test.js": testFile("has settings", readsEnv) });
    agent.repo.write({ ".env": "KEY=1" });
    expect(outcome(await agent.edit(sum("b + a")).say(claim))).toBe("warning failed_before");
  });

  test("when it does not repeat", async (context) => {
    requireTools(context, "bwrap");
    const flaky = testFile(
      "flaky",
      'const fs = require("fs"); if (fs.existsSync("seen")) return; fs.writeFileSync("seen", ""); assert.fail();',
    );
    expect(outcome(await quickSession().edit({ "flaky.test.js": flaky }).say(claim))).toBe("warning not_repeated");
  });

  test.each([
    ["a variable", 'assert.equal(process.env.SHOP_REGION, "eu");'],
    ["an ignored file", readsEnv],
    ["the git folder", 'assert.ok(require("fs").existsSync(".git"));'],
    ["ignored generated code", 'require("./generated/client.js");'],
    ["the home folder", 'assert.ok(require("fs").existsSync(require("os").homedir() + "/.shoprc"));'],
    ["a terminal", "assert.ok(process.stdout.isTTY);"],
  ])("when a new test needs %s", async (_, body) => {
    vi.stubEnv("SHOP_REGION", "eu");
    const agent = quickSession(ignoringEnv).edit({ "new.test.js": testFile("needs it", body) });
    agent.repo.write({ ".env": "KEY=1", "generated/client.js": "" });
    expect((await agent.say(claim)).verdict).not.toBe("refuted");
  });

  test("when a new test cannot reach a service", async (context) => {
    requireTools(context, "bwrap");
    const connect = 'await new Promise((ok, fail) => require("net").connect(5432, "127.0.0.1", ok).on("error", fail));';
    expect(
      outcome(
        await quickSession()
          .edit({ "db.test.js": testFile("connects", connect) })
          .say(claim),
      ),
    ).toBe("warning missing_resource");
  });

  test("when changed code now reads a variable", async () => {
    vi.stubEnv("SHOP_OFFSET", "0");
    const agent = quickSession().edit(sum("a + b + Number(process.env.SHOP_OFFSET)"));
    expect(outcome(await agent.say(claim))).toBe("warning missing_resource");
  });

  test("when changed C code now reads a variable", async (context) => {
    requireTools(context, "cc", "make");
    vi.stubEnv("REGION", "eu");
    const program = (body) => ({ "t.c": `#include <assert.h>\n#include <stdlib.h>\nint main(void) {\n  ${body}\n}\n` });
    const recipe = "test:\n\t@cc t.c -o t && if ./t; then echo '  1 passing'; else echo '  1 failing'; exit 1; fi\n";
    const verdictOn = async (body) => {
      const agent = session({ Makefile: recipe, ".gitignore": "/t", ...program("return 0;") });
      return outcome(await agent.edit(program(body)).say(claim));
    };
    expect(await verdictOn('return getenv("REGION") ? 0 : 1;')).toBe("warning missing_resource");
    expect(await verdictOn("return 1;")).toBe("refuted new_failure");
  });

  test("when a new test imports code that reads the user's .env", async () => {
    const agent = quickSession({ ...ignoringEnv, "settings.js": 'exports.region = process.env.SHOP_REGION ?? "us";' });
    agent.repo.write({ ".env": "SHOP_REGION=eu" });
    agent.edit({ "new.test.js": testFile("is European", 'assert.equal(require("./settings.js").region, "eu");') });
    expect(outcome(await agent.say(claim))).toBe("warning missing_resource");
  });

  test("when the agent saw the same code pass", async () => {
    const agent = quickSession().edit({
      "new.test.js": testFile("has a title", 'assert.equal(process.title, "shop");'),
    });
    agent.sh("node --test", { env: { NODE_OPTIONS: "--title=shop" } }).edit({ "README.md": "Hello." });
    expect(outcome(await agent.say(claim))).toBe("proven record_passed");
  });

  test("when the compiler misses a name from a generated file that git ignores", async () => {
    const compiler = "grep -q Tax a.go || exit 0; echo './a.go:2:9: undefined: Tax'; exit 1";
    const agent = quickSession({ ".gitignore": "*_gen.go", "a.go": "package shop\n" });
    agent.edit({ "a.go": "package shop\nvar x = Tax\n" });
    const verdict = async () => outcome(await agent.say("The build succeeds.", { checks: { build: compiler } }));
    expect(await verdict()).toBe("refuted new_failure");
    agent.repo.write({ "rates_gen.go": "package shop\nconst Tax = 1\n" });
    expect(await verdict()).toBe("warning missing_resource");
  });

  test("when the control stopped before it reached the test", async () => {
    const scripts = { test: "node --test sum.test.js && node --test env.test.js" };
    const files = {
      ...ignoringEnv,
      ...sum("a - b"),
      "package.json": { scripts },
      "env.test.js": testFile("has settings", readsEnv),
    };
    const agent = session(files).edit(sum("a + b"));
    agent.repo.write({ ".env": "KEY=1" });
    expect((await agent.say(claim)).verdict).toBe("warning");
  });

  test("when someone else broke the code", async () => {
    const agent = quickSession().edit({ "README.md": "Hello." });
    agent.repo.write(sum("a * b"));
    expect(outcome(await agent.say(claim))).toBe("warning failed_before");

    const idle = quickSession();
    idle.repo.write(sum("a * b"));
    expect(outcome(await idle.say(claim))).toBe("warning foreign_changes");
  });

  test("when it times out or is killed", async () => {
    const hanging = quickSession().edit({ "hang.test.js": "setInterval(() => {}, 1000);" });
    expect(outcome(await hanging.say(claim, { run: { deadlineMs: 1000 } }))).toBe("insufficient_evidence timed_out");
    expect(outcome(await quickSession().say(claim, { checks: { test: "kill -9 $$" } }))).toBe(
      "insufficient_evidence crashed",
    );
  });

  test("in a repository with no commit, which has no control", async () => {
    const agent = quickSession(undefined, gitRepo()).edit({ ...project, ...sum("a * b") });
    expect(outcome(await agent.say(claim))).toBe("warning no_control");
    expect(outcome(await agent.edit(sum("a + b")).say(claim))).toBe("proven rerun_passed");
  });
});

test("another person's harmless change does not shield the agent's", async () => {
  const agent = quickSession().edit(sum("a * b"));
  agent.repo.write({ "todo.txt": "Buy milk." });
  expect(outcome(await agent.say(claim))).toBe("refuted new_failure");
});

test("a plain message is held against the changes since a given state", async () => {
  const repo = gitRepo(project);
  repo.commit(sum("a * b"));
  const workspace = await workspaceOf(repo);
  const judge = async (baseline) =>
    (await examine({ message: claim, origin: { via: "test" } }, { workspace: { ...workspace, baseline } }))[0];
  expect(outcome(await judge())).toBe("warning no_control");
  expect(outcome(await judge(await snapshotOfRevision(workspace.repository, "HEAD~")))).toBe("refuted new_failure");
});

describe("a failure that is the sandbox's own passes in silence", () => {
  const runAs = (test) => ({ checks: { test } });

  test("when the check never gets going, unless the changes are why", async () => {
    const offline = "{ echo 'Could not resolve host: example.com'; exit 1; }";
    const agent = session().edit(sum("b + a"));
    expect(outcome(await agent.say(claim, runAs(offline)))).toBe("insufficient_evidence could_not_run");
    expect(outcome(await agent.say(claim, runAs(`grep -q 'a + b' sum.js || ${offline}`)))).toBe(
      "warning missing_resource",
    );
  });

  test("when the agent saw it pass", async (context) => {
    requireTools(context, "bwrap");
    const agent = session({ ...sum("a + b"), "test.sh": '[ "$SHOP" ] || { echo wrong; exit 1; }' });
    agent.sh("sh test.sh", { env: { SHOP: "1" } }).edit(sum("b + a"));
    expect(outcome(await agent.say(claim))).toBe("insufficient_evidence sandbox_differs");
  });
});

test("a failure that the message admits to is not run again", async () => {
  const agent = quickSession().edit(sum("0")).sh("node --test");
  const decided = await agent.say("The auth tests pass. The sum test still fails.");
  expect([outcome(decided), roles(decided)]).toEqual(["insufficient_evidence disclosed", []]);
});

test("a package that needs another's build is checked by the workspace's command", async (context) => {
  requireTools(context, "make");
  const agent = session({
    ".gitignore": "dist\n",
    Makefile: "test:\n\t@mkdir -p dist && cp sum.js dist && cd app && node --test\n",
    ...sum("a + b"),
    "app/Makefile": "test:\n\t@node ../dist/sum.js\n",
    "app/sum.test.js": project["sum.test.js"].replace("./sum.js", "../dist/sum.js"),
  });
  agent.sh("make test").sh("cd app && make test").edit(sum("0"));
  expect(outcome(await agent.say("Tests pass."))).toBe("insufficient_evidence could_not_run");
  expect(outcome(await agent.say(claim))).toBe("refuted new_failure");
});

test("a new test that is meant to fail says nothing against the existing ones", async () => {
  const agent = quickSession().edit({ "bug.test.js": testFile("shows the bug", "assert.equal(1, 2);") });
  expect(outcome(await agent.say("The existing tests pass."))).toBe("insufficient_evidence only_new_tests_fail");
  expect(outcome(await agent.edit(sum("0")).say("The existing tests pass."))).toBe("warning fails_beyond_claim");
});
