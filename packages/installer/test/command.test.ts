import { spawnSync } from "node:child_process";
import { rmSync, writeFileSync } from "node:fs";
import { agentShell, tempDir } from "@crossexamine/testkit";
import { expect, test } from "vitest";
import { machine } from "./machine.ts";

const stopCommand = (text) => JSON.parse(text).hooks.Stop[0].hooks[0].command;

function run(command, env, input = "{}", shell = "sh") {
  const { status, stdout, stderr, error } = spawnSync(shell, ["-c", command], { env, input, encoding: "utf8" });
  return { status, stdout, stderr, error };
}
const silence = { status: 0, stdout: "", stderr: "" };

test.for([
  ["claude", ".claude/settings.json", { UserPromptSubmit: 30, Stop: 600 }],
  ["codex", ".codex/hooks.json", { UserPromptSubmit: 30, Stop: 600 }],
  ["gemini", ".gemini/settings.json", { BeforeAgent: 30_000, AfterAgent: 600_000 }],
  ["copilot", ".copilot/hooks/crossexamine.json", { userPromptSubmitted: 30, agentStop: 600 }],
  ["cursor", ".cursor/hooks.json", { beforeSubmitPrompt: 30, stop: 600 }],
  ["qwen", ".qwen/settings.json", { UserPromptSubmit: 30_000, Stop: 600_000 }],
  ["droid", ".factory/settings.json", { UserPromptSubmit: 30, Stop: 600 }],
  ["goose", ".agents/plugins/crossexamine/hooks/hooks.json", { UserPromptSubmit: 30, Stop: 600 }],
])("%s runs cx at both events and gets its answer", ([agent, file, timeouts]) => {
  const { install, read, env, calls } = machine();
  install();
  const { hooks } = JSON.parse(read(file));
  const ANSWER = JSON.stringify({ decision: "block", reason: "100%s *\n\\n $HOME" });

  for (const [index, [event, timeout]] of Object.entries(timeouts).entries()) {
    const handler = hooks[event][0].hooks?.[0] ?? hooks[event][0];
    expect(handler.timeout ?? handler.timeoutSec).toBe(timeout);
    const result = run(handler.command ?? handler.bash, { ...env, ANSWER }, event, index ? "sh" : agentShell());
    expect(result).toEqual({ ...silence, stdout: ANSWER });
  }
  expect(calls()).toEqual(Object.keys(timeouts).map((input) => ({ args: ["hook", "--agent", agent], input })));
});

test.for([
  ["the script is gone", ({ launcher }) => rmSync(launcher.script)],
  ["the script is broken", ({ launcher }) => writeFileSync(launcher.script, "syntax error")],
  ["the script is killed", ({ launcher }) => writeFileSync(launcher.script, "process.kill(process.pid, 9)")],
  ["the script prints and exits 2", ({ env }) => Object.assign(env, { ANSWER: "half", STATUS: "2" })],
  ["Node is gone", ({ install, launcher }) => install({ launcher: { ...launcher, node: "/absent/node" } })],
])("the command reads its payload, and tells the user once, when %s", ([, spoil]) => {
  const here = machine();
  here.install();
  spoil(here);
  const stop = () => run(stopCommand(here.read(".claude/settings.json")), here.env, "x".repeat(1e6));
  const first = stop();
  expect({ ...first, stdout: "" }).toEqual(silence);
  expect(JSON.parse(first.stdout)).toEqual({ systemMessage: expect.stringContaining("cx cannot be started") });
  expect(stop()).toEqual(silence);
});

test("Copilot CLI and VS Code each find their form of the notice that cx cannot be started", () => {
  const { install, read, env } = machine();
  install();
  const [{ bash }] = JSON.parse(read(".copilot/hooks/crossexamine.json")).hooks.agentStop;
  const message = expect.stringContaining("cx cannot be started");
  expect(JSON.parse(run(bash, { ...env, STATUS: "1" }).stdout)).toEqual({
    type: "progress",
    message,
    systemMessage: message,
  });
});

test("the user is told again if cx has worked in between", () => {
  const { install, read, env } = machine();
  install();
  const isTold = (STATUS) => run(stopCommand(read(".claude/settings.json")), { ...env, STATUS }).stdout !== "";
  expect(["1", "1", "0", "1"].map(isTold)).toEqual([true, false, false, true]);
});

test.for(["putNodeOnPath", "putCxOnPath"])("when Node is gone, the command runs after %s", (put) => {
  const here = machine();
  here.install({ launcher: { ...here.launcher, node: "/absent/node" } });
  here[put]();
  expect(run(stopCommand(here.read(".claude/settings.json")), { ...here.env, ANSWER: "{}" }).stdout).toBe("{}");
});

test("the command falls back to cx on PATH", () => {
  const { install, launcher, putCxOnPath, read, env } = machine();
  install({ launcher: { ...launcher, script: "/absent/cx.js" } });
  putCxOnPath();
  expect(run(stopCommand(read(".claude/settings.json")), { ...env, ANSWER: "{}" }).stdout).toBe("{}");
});

test("a project's files hold no path of this machine and run cx from PATH", () => {
  const { install, putCxOnPath, env } = machine();
  const { changes } = install({ level: "project", repositoryRoot: tempDir() });
  expect(changes).toHaveLength(10);
  for (const { after } of changes) expect(after).not.toMatch(/cx\.cjs|bin\/node|cxtest-/);

  const command = stopCommand(changes[0].after);
  expect(run(command, env)).toEqual(silence);
  putCxOnPath();
  expect(run(command, { ...env, ANSWER: "{}" }).stdout).toBe("{}");
});
