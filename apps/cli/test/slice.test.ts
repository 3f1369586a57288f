import { readFileSync, writeFileSync } from "node:fs";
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

test("cx slice lists the sessions of this repository, or of all folders", async () => {
  const [user, repo] = [newUser(), gitRepo()];
  const [own, other] = [claudeSession(user, repo), claudeSession(user, gitRepo())];
  const { stdout } = await user.cx(repo.root, ["slice", "--list"]);
  expect(stdout).toMatch(/claude-code +Tidy sum\.js\.\n/);
  expect([stdout.includes(own.path), stdout.includes(other.path)]).toEqual([true, false]);
  expect((await user.json(repo.root, ["slice", "--everywhere"])).sessions).toHaveLength(2);
});

test("cx slice prints Markdown, and says which turns it left out", async () => {
  const user = newUser();
  const agent = claudeSession(user, gitRepo());
  const copy = { type: "user", forkedFrom: {}, message: { role: "user", content: "Copied." } };
  writeFileSync(agent.path, `${JSON.stringify(copy)}\n${readFileSync(agent.path, "utf8")}`);
  agent.sh("exit 3");
  const { stdout } = await user.cx(user.home, ["slice", agent.path, "--markdown"]);
  expect(stdout).toMatch(/## Turn 2\n[\s\S]*> Tidy sum\.js\.[\s\S]*```sh\nexit 3\n```[\s\S]*--with inherited/);
  expect(stdout).not.toContain("Copied.");
  expect(await user.json(user.home, ["slice", agent.path, "--with", "inherited,durations"])).toMatchObject({
    turns: [{ inherited: true }, { events: [{ durationMs: expect.any(Number) }] }],
  });
});
