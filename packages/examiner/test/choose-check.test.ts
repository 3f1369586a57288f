import { readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test, vi } from "vitest";
import { inFolder, outcome, project, runsOf, session, sum } from "./session.ts";

const claim = "All tests pass.";

describe("the command", () => {
  const checkOf = (decided) => runsOf(decided)[0]?.check;

  test("comes from the settings, then the agent, then the manifest", async () => {
    const agent = session();
    expect(checkOf(await agent.say(claim))).toMatchObject({ foundIn: "manifest", cwd: "." });
    agent.sh("MODE=fast node --test | tail -1");
    expect(checkOf(await agent.say(claim))).toMatchObject({
      foundIn: "transcript",
      argv: ["node", "--test"],
      env: { MODE: "fast" },
    });
    const configured = await agent.say(claim, { checks: { test: "node sum.test.js" } });
    expect(checkOf(configured)).toMatchObject({ foundIn: "settings", argv: ["node", "sum.test.js"] });
  });

  test("keeps the package folder in a monorepo", async () => {
    const agent = session({
      ...inFolder("packages/a", project),
      ...inFolder("packages/b", { ...project, ...sum("0") }),
    });
    const decided = await agent.sh("cd packages/a && node --test | tail -1").say(claim);
    expect([outcome(decided), checkOf(decided).cwd]).toEqual(["proven rerun_passed", "packages/a"]);
  });

  test('is also run, for "all", in another package that the agent changed', async () => {
    const agent = session({ ...inFolder("a", project), ...inFolder("b", project) });
    agent.edit(inFolder("b", sum("0"))).sh("cd a && node --test");
    const decided = await agent.say(claim);
    expect([outcome(decided), checkOf(decided).cwd]).toEqual(["refuted new_failure", "b"]);
    const sandbox = async () => ({ available: false, problem: "No sandbox works.", remedy: "Install one." });
    expect(outcome(await agent.say(claim, { sandbox }))).toBe("blocked no_sandbox");
  });

  test("comes from the project's Python environment, though it is not active", async () => {
    const agent = session({ "pytest.ini": "[pytest]\n" });
    agent.repo.write({ ".venv/pyvenv.cfg": "", ".venv/bin/pytest": "#!/bin/sh\necho '1 passed in 0.01s'\n" });
    vi.stubEnv("VIRTUAL_ENV", "");
    const decided = await agent.say(claim).finally(vi.unstubAllEnvs);
    expect([outcome(decided), checkOf(decided).argv]).toEqual(["proven rerun_passed", [".venv/bin/pytest"]]);
  });

  test("comes from the project's installed packages", async () => {
    const agent = session({ "package.json": { devDependencies: { typescript: "5" } }, "tsconfig.json": {} });
    agent.repo.write({ "node_modules/.bin/tsc": "#!/bin/sh\nexit 0\n" });
    expect(outcome(await agent.say("Type checking passes."))).toBe("proven rerun_passed");
  });

  test("has the project's arguments where a claim names only the tool", async () => {
    const agent = session({ "mypy.ini": "[mypy]\n", "src/a.py": "" });
    agent.repo.write({ "node_modules/.bin/mypy": "#!/bin/sh\nexit 0\n" });
    expect(checkOf(await agent.say("mypy is clean.")).argv.slice(1)).toEqual(["src"]);
  });

  test("is not one of the agent's that stopped for want of a network", async () => {
    const agent = session({ Makefile: "test:\n\tcat Makefile" });
    agent.record({ type: "command", command: "npm test", exitCode: 1, output: "Could not resolve host: example.com" });
    expect(checkOf(await agent.say(claim)).argv).toEqual(["make", "test"]);
  });

  test("is never replayed unless it is a check", async () => {
    const files = { "deploy.sh": "#!/bin/sh\necho run >> deployed\n", Makefile: "deploy:\n\t./deploy.sh\n" };
    const agent = session(files).sh("./deploy.sh | cat").sh("make test deploy | cat");
    for (const message of [
      claim,
      "Tests pass (`./deploy.sh`).",
      "`make test deploy` passes.",
      "`node deploy.js --test` passes.",
    ]) {
      expect((await agent.cases(message, {})).flatMap(runsOf)).toEqual([]);
    }
    expect(readFileSync(join(agent.repo.root, "deployed"), "utf8")).toBe("run\n");
  });

  test("is blocked without a sandbox", async () => {
    const sandbox = async () => ({ available: false, problem: "No sandbox works.", remedy: "Install one." });
    expect(outcome(await session().say(claim, { sandbox }))).toBe("blocked no_sandbox");
  });
});
