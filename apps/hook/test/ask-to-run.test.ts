import { requireTools } from "@crossexamine/testkit";
import { expect, test } from "vitest";
import { machine, project, settings, sum } from "./machine.ts";
import { session } from "./session.ts";

/** The check's program is nowhere to be found, so the hook cannot run it. */
function unable(hook = {}) {
  const config = { ...settings(hook)["crossexamine.config.json"], checks: { test: "no-such-runner all" } };
  return session(machine({ ...project, "crossexamine.config.json": config })).start();
}

test("an agent that vouches for a check which nobody ran is asked once, and is not accused", async () => {
  const agent = (await unable()).edit(sum("b + a"));
  expect((await agent.stop()).reason).toMatch(
    /All tests pass.*run it and report the result, or say that you have not/s,
  );
  expect((await agent.edit(sum("0 + b + a")).stop())?.decision).toBeUndefined();
  expect(agent.cases().filter(({ verdict }) => verdict === "refuted" || verdict === "warning")).toEqual([]);
});

test("one that ran the check after its last change is left alone, even if the result is hidden", async () => {
  const agent = (await unable()).edit(sum("b + a")).sh("node --test | wc -l");
  expect((await agent.stop())?.decision).toBeUndefined();
});

test.each([{ askToRun: false }, { mode: "warn" }])("nobody is asked under %j", async (hook) => {
  expect((await (await unable(hook)).edit(sum("b + a")).stop())?.decision).toBeUndefined();
});

test("it is asked too where tests fail, with and without its changes, for want of a service", async (context) => {
  requireTools(context, "bwrap");
  const database = `import { test } from "node:test"; import { once } from "node:events"; import { connect } from "node:net";
test("saves", () => once(connect(5432, "127.0.0.1"), "connect"));`;
  const files = {
    ...project,
    "database.test.mjs": database,
    "crossexamine.config.json": { checks: { test: "node --test" } },
  };
  const agent = await session(machine(files, { sandbox: "bwrap" })).start();
  expect((await agent.edit(sum("b + a")).stop()).reason).toMatch(/run it and report the result/);
  expect(agent.outcomes()).toEqual(["insufficient_evidence could_not_run"]);
  // The run that was made for the changes serves the claim too.
  expect(agent.cases()[0].evidence[0].reused).toBe(true);
});
