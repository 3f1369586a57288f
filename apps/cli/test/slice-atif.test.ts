import { join } from "node:path";
import { gitRepo, tempDir } from "@crossexamine/testkit";
import { expect, test } from "vitest";
import { claudeSession } from "./claude-session.ts";
import { newUser } from "./run-cx.ts";

test("cx slice --atif prints a trajectory that cx reads as the same session", async () => {
  const user = newUser();
  const agent = claudeSession(user, gitRepo()).sh("exit 3").say("It failed.");
  const { stdout } = await user.cx(user.home, ["slice", agent.path, "--atif"]);
  expect(JSON.parse(stdout)).toMatchObject({ schema_version: "ATIF-v1.7", agent: { name: "claude-code" } });
  expect(JSON.parse(stdout)).not.toHaveProperty("schemaVersion");

  const path = join(tempDir({ "trajectory.json": stdout }), "trajectory.json");
  expect(await user.json(user.home, ["slice", path])).toMatchObject({
    format: "atif",
    turns: [{ finalMessage: "It failed.", events: [{ command: "exit 3", exitCode: 3 }, {}] }],
  });
});

test("cx slice --atif refuses a session with no turns", async () => {
  const user = newUser();
  const path = join(tempDir({ "s.jsonl": '{"type":"session","id":"s","cwd":"/p"}\n' }), "s.jsonl");
  expect(await user.cx(user.home, ["slice", path, "--atif"])).toMatchObject({
    stdout: "",
    stderr: expect.stringContaining("has no turns"),
  });
});
