import { gitRepo, writeFiles } from "@crossexamine/testkit";
import { expect, test } from "vitest";
import { machine } from "../../hook/test/machine.ts";
import { session } from "../../hook/test/session.ts";
import { newUser } from "./run-cx.ts";

/** Its top-level `await` makes it load only through a real `import()`. */
const zed = `await Promise.resolve();
export default {
  name: "zed",
  manifests: { names: ["zed.project"], command: async (kind) => (kind === "test" ? ["node", "--test"] : undefined) },
  tests: { runners: ["zedtest"], load: async () => ({}) },
};`;

const userWith = (module) =>
  newUser({
    ".config/crossexamine/config.json": { ecosystems: ["./zed.mjs"] },
    ".config/crossexamine/zed.mjs": module,
  });

test("a command's flags offer the runner of the user's ecosystem", async () => {
  const user = userWith(zed);
  expect((await user.cx(user.home, ["prove", "--help"])).stdout).toContain("zedtest");
});

test("a module that is no ecosystem stops the commands that would use it, and the doctor says why", async () => {
  const [user, { root }] = [userWith('export default { name: "Zed!" };'), gitRepo({ "AGENTS.md": "Be kind.\n" })];
  const cause = /Cannot load the plugin .*zed\.mjs: This is not an ecosystem/;
  for (const args of [["check"], ["examine", "--message", "All tests pass."]]) {
    expect(await user.cx(root, args)).toMatchObject({ exitCode: 2, stderr: expect.stringMatching(cause) });
  }
  expect(JSON.stringify(await user.json(root, ["doctor"]))).toMatch(cause);
  expect(await user.cx(root, ["uninstall", "--yes"])).toMatchObject({ exitCode: 0 });
});

test("the hook finds a check through the user's ecosystem, also when it starts from cached code", async () => {
  const passes = (value) => ({ "a.test.js": `require("node:test")("a", () => require("node:assert").ok(${value}));` });
  const user = machine({ "zed.project": "", ...passes(true) }, { sandbox: "copy", ecosystems: ["~/zed.mjs"] });
  writeFiles(user.home, { "zed.mjs": zed });
  const agent = await session(user).start();
  expect((await agent.edit(passes(false)).stop()).reason).toContain("$ node --test");
  expect(await agent.edit(passes(1)).stop()).toEqual({
    systemMessage: "[crossexamine] Proven: the 1 test of `node --test` passes. Passed: JavaScript syntax, node --test.",
  });
  expect(agent.errors()).toEqual([]);

  const without = await session(machine({ "zed.project": "", ...passes(true) })).start();
  expect(await without.edit(passes(false)).stop()).toEqual({
    systemMessage: "[crossexamine] Passed: JavaScript syntax.",
  });
});
