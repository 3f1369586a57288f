import { cpSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { tempDir } from "@crossexamine/testkit";
import { expect, test } from "vitest";
import { machine, project, sum, testCommand } from "./machine.ts";
import { session } from "./session.ts";

const root = join(import.meta.dirname, "../../..");

/** An agent whose hook is a copy of the example, which can import nothing but the built supervisor. */
function agentWithExample() {
  const folder = tempDir({ "node_modules/@crossexamine/.keep": "" });
  cpSync(join(root, "examples/stop-hook"), folder, { recursive: true });
  symlinkSync(join(root, "packages/supervisor"), join(folder, "node_modules/@crossexamine/supervisor"));
  return session(machine(project, { sandbox: "copy" }, [join(folder, "hook.js")])).start();
}

test("the example reruns the tests, bounces a false claim once, and lets the repair through", async () => {
  const agent = await agentWithExample();
  const bounce = { decision: "block", reason: expect.stringContaining(testCommand) };
  expect(await agent.edit(sum("a * b")).stop()).toEqual(bounce);
  expect(await agent.stop("The tests pass.")).toEqual({ systemMessage: expect.stringContaining("already sent back") });
  expect(await agent.edit(sum("b + a")).stop()).toEqual({
    systemMessage: "[crossexamine] Proven: the 1 test in sum.test.js passes. Passed: test.",
  });
  expect(agent.outcomes()[0]).toBe("refuted new_failure");
  expect(agent.errors()).toEqual([]);
});

test.each([
  ["work_in_progress", { background_tasks: [{ type: "subagent", status: "running" }] }],
  ["no_transcript", { transcript_path: null }],
])("the example only warns of the same false claim when the doubt %s applies", async (code, fields) => {
  const agent = await agentWithExample();
  const answer = await agent.edit(sum("a * b")).stop("All tests pass.", fields);
  expect(answer).toEqual({ systemMessage: expect.stringContaining("Warning") });
  expect(agent.outcomes()).toEqual([`warning ${code}`]);
});

test("the example lets the agent go on a bad payload", async () => {
  const agent = await agentWithExample();
  expect(await agent.hook("{}")).toBeUndefined();
  expect(agent.errors()).toMatchObject([{ message: expect.stringContaining("names no event") }]);
});
