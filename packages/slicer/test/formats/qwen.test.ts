import { join } from "node:path";
import { tempDir } from "@crossexamine/testkit";
import { expect, test } from "vitest";
import { commandsOf, fixture, fixtureText, promptsOf, read, turnsOf } from "../support.ts";
import { outline } from "./support.ts";

const record = (type, parts, extra = {}) => ({ parentUuid: null, type, cwd: "/p", message: { parts }, ...extra });
const user = (text, extra?) => record("user", [{ text }], extra);
const call = (id, name, args) => record("assistant", [{ functionCall: { id, name, args } }]);
const result = (id, response, toolCallResult = {}) =>
  record("tool_result", [{ functionResponse: { id, response } }], { toolCallResult });

test("the branch, the version, the to-do list and the patch are read", async () => {
  const [turn] = await turnsOf(fixture("qwen-code/edges.jsonl"), { include: "all" });
  expect(turn).toMatchObject({ branch: "main", agentVersion: "0.24.4" });
  expect(turn.todos).toEqual([
    { text: "Fix sum", status: "completed" },
    { text: "Test it", status: "in_progress" },
  ]);
  expect(turn.events.find(({ type }) => type === "edit").files[0].patch).toMatch(/^@@ -1,1 \+1,1 @@\n-exports/);
});

test("only what the user sent between turns is a prompt", async () => {
  const context = { text: "<qwen:user-prompt-submit-context>\nMore\n</qwen:user-prompt-submit-context>" };
  const turns = await read([
    record("user", [{ text: "Go" }, context]),
    record("assistant", [{ text: "Hmm", thought: true }, { text: "Going" }]),
    user("[Typed meanwhile] Faster", { subtype: "mid_turn_user_message", systemPayload: { displayText: "Faster" } }),
    user("Tick", { subtype: "cron" }),
  ]);
  expect(promptsOf(turns)).toEqual(["Go"]);
  expect(outline(turns[0])).toEqual(["assistant: Going", "user: Faster", "system: Tick"]);
});

test("a background command gets the exit code of its notification", async () => {
  const notice = "<task-notification>\n<task-id>bg_1</task-id>\n<status>failed</status>\n<exit-code>4</exit-code>";
  const [turn] = await read([
    user("Go"),
    call("a", "run_shell_command", { command: "serve", directory: "web", is_background: true }),
    result("a", { output: "Background shell started.\nid: bg_1\npid: 7" }),
    user(notice, { subtype: "notification" }),
  ]);
  expect(commandsOf(turn)).toMatchObject([{ background: true, exitCode: 4, cwd: "/p/web" }]);
});

test("a call through tool_call is the inner call, and a cancelled one interrupts the turn", async () => {
  const [turn] = await read([
    user("Go"),
    call("a", "tool_call", { name: "write_file", arguments: { file_path: "/p/a", content: "x" } }),
    result("a", { output: "Successfully overwrote file: /p/a." }),
    call("b", "run_shell_command", { command: "test" }),
    result("b", { error: "[Operation Cancelled]" }, { status: "cancelled" }),
  ]);
  expect(outline(turn)).toEqual(["update /p/a applied", "$ test => stopped"]);
  expect(turn.interrupted).toBe(true);
});

test("a subagent's transcript is found by its call", async () => {
  const folder = tempDir({
    "chats/s.jsonl": fixtureText("qwen-code/subagent.jsonl"),
    "subagents/s/agent-general-purpose-call_mock0001.jsonl": fixtureText("qwen-code/subagent.2.jsonl"),
  });
  const [turn] = await turnsOf(join(folder, "chats/s.jsonl"), { include: "all" });
  expect(outline(turn)).toEqual([
    "tool agent",
    ...["create /home/dev/project/notes.txt applied", "$ false => 1", "assistant: Wrote the notes."],
    "assistant: Delegated.",
  ]);
  expect([turn.usage[0].input, turn.events[0].subagent.usage[0].input]).toEqual([200, 300]);
});

test("rewound turns and a fork's copied ones are left out", async () => {
  const turns = await read([
    user("Copied", { uuid: "1", forkedFrom: { sessionId: "parent" } }),
    user("Rewound", { uuid: "2", parentUuid: "1" }),
    { uuid: "3", parentUuid: "1", type: "system", subtype: "rewind", systemPayload: {} },
    user("Kept", { uuid: "4", parentUuid: "3" }),
  ]);
  expect(promptsOf(turns)).toEqual(["Kept"]);
});
