import { expect, test } from "vitest";
import { promptsOf, read } from "../support.ts";
import { outline } from "./support.ts";

const header = { type: "session", id: "s", cwd: "/p" };
const message = (role, content, extra = {}) => ({ type: "message", message: { role, content, ...extra } });
const call = (name, args, stopReason = "toolUse") =>
  message("assistant", [{ type: "toolCall", id: "a", name, arguments: args }], { stopReason });
const failure = (text) => message("toolResult", [{ type: "text", text }], { toolCallId: "a", isError: true });

test("an extension's message is a bounce only after a stop", async () => {
  const custom = { type: "custom_message", content: "[crossexamine] Look" };
  const [turn] = await read([
    header,
    message("user", "Go"),
    custom,
    message("assistant", "Done", { stopReason: "stop" }),
    custom,
  ]);
  expect(outline(turn)).toEqual(["system: [crossexamine] Look", "assistant: Done", "hook: [crossexamine] Look"]);
});

test("an aborted reply interrupts the turn, and its calls never ran", async () => {
  const [turn] = await read([
    header,
    message("user", "Go"),
    call("bash", { command: "wait" }),
    failure("Command aborted"),
    call("bash", { command: "never" }, "aborted"),
  ]);
  expect(outline(turn)).toEqual(["$ wait => stopped"]);
  expect(turn.interrupted).toBe(true);
});

test("a blocked command has no exit code, and an early version's edit has its text", async () => {
  const [turn] = await read([
    header,
    message("user", "Go"),
    call("bash", { command: "rm" }),
    failure("Blocked by an extension"),
    call("edit", { path: "a", oldText: "x", newText: "y" }),
  ]);
  expect(turn.events).toMatchObject([
    { stopped: true, output: "Blocked by an extension" },
    { status: "unknown", files: [{ text: { added: "y", removed: "x" } }] },
  ]);
});

const at = (second) => new Date(second * 1000).toISOString();
const entry = (id, parentId, second, record) => ({ ...record, id, parentId, timestamp: at(second) });

test("a branch that was left and a fork's copied turns are left out", async () => {
  const turns = await read([
    { ...header, parentSession: "/parent.jsonl", timestamp: at(2) },
    entry("1", null, 1, message("user", "Copied")),
    entry("2", "1", 3, message("user", "Left")),
    entry("3", "1", 4, message("user", "Kept")),
  ]);
  expect(promptsOf(turns)).toEqual(["Kept"]);
});

test("words typed while a tool ran stay in the turn, and a prompt after a crash there begins one", async () => {
  const typed = (text, second) => message("user", text, { timestamp: second * 1000 });
  const turns = await read([
    header,
    entry("1", null, 1, typed("Go", 1)),
    entry("2", "1", 2, call("bash", { command: "a" })),
    entry("3", "2", 5, failure("Command exited with code 1")),
    entry("4", "3", 5, typed("Faster", 3)),
    entry("5", "4", 6, call("bash", { command: "b" })),
    entry("6", "5", 7, failure("Command exited with code 2")),
    entry("7", "6", 60, typed("Resume", 60)),
  ]);
  expect(promptsOf(turns)).toEqual(["Go", "Resume"]);
  expect(outline(turns[0])).toEqual(["$ a => 1", "user: Faster", "$ b => 2"]);
});
