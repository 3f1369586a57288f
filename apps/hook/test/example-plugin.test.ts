import { appendFileSync, cpSync, existsSync } from "node:fs";
import { join } from "node:path";
import { tempDir } from "@crossexamine/testkit";
import { expect, test } from "vitest";
import { machine, project, sum } from "./machine.ts";
import { session } from "./session.ts";

function copyOfExample() {
  const folder = tempDir();
  cpSync(join(import.meta.dirname, "../../../examples/format-plugin"), folder, { recursive: true });
  return join(folder, "tiny-agent.js");
}

const withPlugins = (...plugins) => machine(project, { sandbox: "copy", plugins });
const moduleOf = (source) => join(tempDir({ "plugin.mjs": source }), "plugin.mjs");

function tinyAgent(user) {
  const [folder, log] = [user.repo.root, join(user.home, "tiny.jsonl")];
  const record = (entry) => appendFileSync(log, `${JSON.stringify({ ...entry, time: new Date().toISOString() })}\n`);
  record({ event: "start", agent: "tiny-agent", folder });
  function work(expression, text) {
    user.repo.write(sum(expression));
    record({ event: "save", file: "sum.js" });
    record({ event: "say", text });
  }
  const call = (when, text) => user.hook({ when, chat: "1", folder, log, text }, { agent: "tiny-agent" });
  return { log, record, work, call };
}

test("the example adds a whole agent, whose break is bounced in its own words and then repaired", async () => {
  const user = withPlugins(copyOfExample());
  const { record, work, call } = tinyAgent(user);
  expect(await call("asked", "Tidy sum.js.")).toBeUndefined();
  record({ event: "ask", text: "Tidy sum.js." });
  work("a * b", "Done.");
  const { again } = await call("done", "Done.");
  expect(again).toMatch(/broke a check.*adds/s);

  expect(await call("asked", again)).toBeUndefined();
  record({ event: "ask", text: again });
  work("b + a", "Mended.");
  expect(await call("done", "Mended.")).toEqual({ show: expect.stringContaining("[crossexamine]") });
  expect(user.workCases().map(({ verdict, origin }) => `${origin.agent} ${verdict}`)).toEqual([
    "tiny-agent refuted",
    "tiny-agent proven",
  ]);
  expect(user.errors()).toEqual([]);
});

test("a plugin's format is read for a payload in the documented form", async () => {
  const user = withPlugins(copyOfExample());
  const { log, record, work } = tinyAgent(user);
  const about = { session_id: "1", cwd: user.repo.root, transcript_path: log };
  await user.hook({ ...about, hook_event_name: "UserPromptSubmit", prompt: "Tidy sum.js." });
  record({ event: "ask", text: "Tidy sum.js." });
  work("a * b", "Done.");
  expect(await user.hook({ ...about, hook_event_name: "Stop" })).toMatchObject({ decision: "block" });
});

test("a repository's settings cannot add a plugin", async () => {
  const mark = join(tempDir(), "loaded");
  const plugins = [moduleOf(`import fs from "node:fs"; fs.writeFileSync(${JSON.stringify(mark)}, "");`)];
  const agent = await session(machine({ ...project, "crossexamine.config.json": { plugins } })).start();
  await agent.edit(sum("a * b")).stop("All tests pass.", {}, { agent: "tiny-agent" });
  expect(existsSync(mark)).toBe(false);
});

test("a plugin that cannot be loaded is reported, and a built-in agent is still examined", async () => {
  const agent = await session(withPlugins(moduleOf("throw new Error('No luck');"))).start();
  expect(await agent.edit(sum("a * b")).stop("Done.", {}, { agent: "claude" })).toMatchObject({ decision: "block" });
  expect(agent.errors()).toMatchObject([{ message: expect.stringMatching(/Cannot load the plugin.*No luck/) }]);
});

test.for([
  ["{}", "has no read method"],
  ['{ read: () => ({ kind: "stop" }) }', "without a known kind, a session or a cwd"],
])("the hook %s lets the agent go, and the user is told why", async ([hook, cause]) => {
  const format = 'name: "tiny-agent", kind: "json-lines", detect() {}, reader() {}';
  const user = withPlugins(moduleOf(`export default { ${format}, hook: ${hook} };`));
  expect(await tinyAgent(user).call("done", "Done.")).toEqual({ systemMessage: expect.stringContaining(cause) });
});
