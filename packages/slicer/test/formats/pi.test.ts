import { expect, test } from "vitest";
import { read } from "../support.ts";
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
