import { join } from "node:path";
import { tempDir } from "@crossexamine/testkit";
import { expect, test } from "vitest";
import { listSessions } from "../../src/index.ts";
import { fixtureText, jsonl, promptsOf, turnsOf } from "../support.ts";
import { outline } from "./support.ts";

function stored(id, files) {
  const folder = `.cline/data/sessions/${id}`;
  const home = tempDir(Object.fromEntries(Object.entries(files).map(([name, text]) => [`${folder}/${name}`, text])));
  return { home, path: join(home, folder, `${id}.messages.json`) };
}

test("a recorded session has its details from the file beside it, and its subagent's work and tokens", async () => {
  const { session_id: id } = JSON.parse(fixtureText("cline/manifest.json"));
  const { home, path } = stored(id, {
    [`${id}.json`]: fixtureText("cline/manifest.json"),
    [`${id}.messages.json`]: fixtureText("cline/subagent.json"),
    "agent_1.messages.json": fixtureText("cline/subagent.2.json"),
  });
  const [turn] = await turnsOf(path, { include: "all" });
  expect(turn).toMatchObject({
    prompt: "Delegate the notes.",
    cwd: "/home/dev/project",
    branch: "main",
    agentVersion: "3.0.76",
  });
  expect(outline(turn)).toEqual([
    "tool spawn_agent",
    ...["create /home/dev/project/notes.txt applied", "$ false => 1", "assistant: Wrote the notes."],
    "assistant: Delegated.",
  ]);
  expect(turn.usage).toMatchObject([{ input: 120, cacheRead: 80, output: 20 }]);
  expect(turn.events[0].subagent.usage).toMatchObject([{ input: 180, cacheRead: 120, output: 30 }]);
  const listed = (folder) => listSessions({ folder, env: { HOME: home } });
  expect(await listed("/home/dev")).toMatchObject([{ path, format: "cline", id, title: "Delegate the notes." }]);
  expect(await listed("/home/other")).toEqual([]);
});

const turnsWith = (messages, metadata = {}) =>
  turnsOf(
    stored("s", {
      "s.json": jsonl([{ metadata }]),
      "s.messages.json": jsonl([{ version: 1, agent: "lead", sessionId: "s", messages }]),
    }).path,
  );
const user = (text, ts?) => ({ role: "user", content: [{ type: "text", text }], ts });

test("each command of one call has its own result", async () => {
  const commands = ["a", { command: "b", args: ["c d"] }, "slow"];
  const content = [
    { result: "", success: true },
    { result: "[Command exited with code 2]\nno", error: "Command exited with code 2", success: false },
    { result: "", error: "Command failed: Command timed out after 30000ms", success: false },
  ];
  const [turn] = await turnsWith([
    user("Go"),
    { role: "assistant", content: [{ type: "tool_use", id: "a", name: "run_commands", input: { commands } }] },
    { role: "user", content: [{ type: "tool_result", tool_use_id: "a", content }] },
  ]);
  expect(outline(turn)).toEqual(["$ a => 0", "$ b 'c d' => 2", "$ slow => stopped"]);
});

test("a summary is no prompt, and a fork's copied turns are left out", async () => {
  const summary = { ...user("So far", 2500), metadata: { kind: "compaction_summary" } };
  const messages = [user("Old", 1000), user("New", 2000), summary];
  expect(promptsOf(await turnsWith(messages))).toEqual(["Old", "New"]);
  expect(promptsOf(await turnsWith(messages, { fork: { forkedAt: new Date(1500) } }))).toEqual(["New"]);
});
