import { join } from "node:path";
import { tempDir } from "@crossexamine/testkit";
import { expect, test } from "vitest";
import { fixtureText, jsonl, promptsOf, read, turnsOf } from "../support.ts";
import { outline } from "./support.ts";

const header = (extra = {}) => ({ type: "session_start", id: "s", title: "Go", cwd: "/p", ...extra });
const message = (role, content, extra = {}) => ({ type: "message", message: { role, content, ...extra } });
const text = (text) => ({ type: "text", text });
const user = (...texts) => message("user", texts.map(text));
const call = (name, input, content, is_error?) => [
  message("assistant", [{ type: "tool_use", id: "a", name, input }]),
  message("user", [{ type: "tool_result", tool_use_id: "a", content, is_error }]),
];

test("reminders, attached files and the notice of an interruption are no prompts", async () => {
  const turns = await read([
    header(),
    user("<system-reminder>Tools</system-reminder>"),
    user("<system-reminder>Date</system-reminder>", "Go", "Contents of a.js"),
    user("Request interrupted by user"),
  ]);
  expect(turns).toMatchObject([{ prompt: "Go", interrupted: true, events: [] }]);
});

test("a hook's reason is a bounce once, and a prompt when the user types it later", async () => {
  const refusal = message("user", [], { hookEventName: "Stop", hookResults: [{ exitCode: 2, stderr: "Again" }] });
  const done = message("assistant", [text("Done")]);
  const turns = await read([header(), user("Go"), done, refusal, user("Again"), done, user("Again"), done]);
  expect(promptsOf(turns)).toEqual(["Go", "Again"]);
  expect(outline(turns[0])).toEqual(["assistant: Done", "hook: Again", "assistant: Done"]);
});

test("an early version's results, a patch and a to-do list are read", async () => {
  const patch = "*** Begin Patch\n*** Add File: /p/a\n+x\n*** End Patch";
  const records = [
    ...call("Execute", { command: "a" }, "Error: Command failed (exit code: 2)\nno"),
    ...call("Execute", { command: "b" }, "no note of the code"),
    ...call("Execute", { command: "c" }, "Error: Command terminated by signal: SIGTERM\nbegun\n", true),
    ...call("ApplyPatch", { input: patch }, '{"success":true}'),
    ...call("TodoWrite", { todos: "1. [completed] One\n2. [pending] Two" }, "TODO List Updated"),
  ];
  const [turn] = await read([header(), user("Go"), ...records], { include: "all" });
  expect(outline(turn)).toEqual(["$ a => 2", "$ b => null", "$ c => stopped", "create /p/a applied", "read TodoWrite"]);
  expect(turn.todos).toEqual([
    { text: "One", status: "completed" },
    { text: "Two", status: "pending" },
  ]);
});

test("a subagent's work is read from the session that its result names", async () => {
  const folder = tempDir({
    "s.jsonl": jsonl([header(), user("Go"), ...call("Task", {}, "session_id: sub\nReport")]),
    "sub.jsonl": jsonl([header({ id: "sub" }), user("Task"), ...call("Create", { file_path: "/p/a" }, "{}")]),
  });
  expect(outline((await turnsOf(join(folder, "s.jsonl")))[0])).toEqual(["tool Task", "write /p/a applied"]);
});

test("the session's tokens, which are in the file beside it, go to its last turn", async () => {
  const folder = tempDir({
    "s.jsonl": jsonl([header(), user("One"), message("assistant", [text("Done")]), user("Two")]),
    "s.settings.json": fixtureText("droid/usage.settings.json"),
  });
  const turns = await turnsOf(join(folder, "s.jsonl"), { include: "all" });
  const usage = { model: "custom:mock-0", input: 180, cacheRead: 120, cacheWrite: 0, output: 30 };
  expect(turns.map((turn) => turn.usage)).toEqual([undefined, [usage]]);
});

test("a fork's copied turns are left out", async () => {
  const copied = [user("Copied"), { ...message("assistant", [text("Done")]), id: "last" }];
  expect(promptsOf(await read([header({ forkedAtMessageId: "last" }), ...copied, user("New")]))).toEqual(["New"]);
});
