import { join } from "node:path";
import { tempDir } from "@crossexamine/testkit";
import { expect, test } from "vitest";
import { claude, commandsOf, exitCodesOf, jsonl, ofType, promptsOf, read, turnsOf } from "./support.ts";

const { user, say, use, bash, result, error } = claude;
const turnOf = async (...records) => (await read([user("Go"), ...records]))[0];
const backgrounded = (id) => result(id, "", { toolUseResult: { stdout: "", backgroundTaskId: `task-${id}` } });
const notice = (id, status, summary) =>
  user(
    `<task-notification>\n<tool-use-id>${id}</tool-use-id>\n<status>${status}</status>\n<summary>${summary}</summary>\n</task-notification>`,
  );

test("only what a person asked is a prompt", async () => {
  const turns = await read([
    user("<command-name>/clear</command-name>"),
    user("<local-command-stdout></local-command-stdout>"),
    user([
      { type: "text", text: "<ide_opened_file>a.js</ide_opened_file>" },
      { type: "text", text: "Fix it" },
    ]),
    user("Skill text", { isMeta: true }),
    user("This session is being continued from a previous conversation that ran out of context."),
    user("<bash-input>ls</bash-input>"),
    user("[Request interrupted by user]"),
    user(
      "<command-message>review</command-message>\n<command-name>/review</command-name><command-args>7</command-args>",
    ),
    user("<task-notification> is what it printed", { promptSource: "typed" }),
    user([{ type: "image" }]),
    user("<command-name>/deploy</command-name>"),
    say("Deployed."),
  ]);
  expect(promptsOf(turns)).toEqual([
    "Fix it",
    "/review 7",
    "<task-notification> is what it printed",
    "[attachment]",
    "/deploy",
  ]);
});

test("work before the first prompt is a turn without one", async () => {
  const turns = await read([user("Summary", { isCompactSummary: true }), say("Done."), user("Next")]);
  expect(turns).toMatchObject([{ prompt: "", finalMessage: "Done." }, { prompt: "Next" }]);
});

test.each([
  ["a bounce", [user("Stop hook feedback:\n[crossexamine] No.", { isMeta: true })], ""],
  ["a call", [bash("a", "ls")], ""],
  ["a later reply", [say("Second.", "m2")], "Second."],
  ["more of the same reply", [say("And more.", "m1")], "First.\n\nAnd more."],
  ["filler", [{ type: "assistant", message: { model: "<synthetic>", content: "No response requested." } }], "First."],
])("the final message, when %s follows", async (_, records, expected) => {
  expect((await turnOf(say("First.", "m1"), ...records)).finalMessage).toBe(expected);
});

test.each([
  ["a printed exit line", result("a", "Exit code 1"), { exitCode: 0, output: "Exit code 1" }],
  ["a failure that prints one too", error("a", "Exit code 2\nExit code 1"), { exitCode: 2, output: "Exit code 1" }],
  ["a refusal", error("a", "This command requires approval"), { exitCode: null, stopped: true }],
  ["a timeout", error("a", "Exit code 143\nCommand timed out after 2m 0s\nok"), { stopped: true, output: "ok" }],
  ["an interrupt", error("a", "Exit code 137\n[Request interrupted by user]"), { exitCode: null, stopped: true }],
  ["cut output", error("a", "Exit code 1\na\n... [9 characters truncated] ...\nb"), { exitCode: 1, truncated: true }],
  ["the sandbox", result("a", "", { sandboxed: true }), { sandboxed: true }],
  [
    "the CLI's own notes",
    result("a", "", { toolUseResult: { stdout: "ok", stderr: "Shell cwd was reset to /p" } }),
    { output: "ok" },
  ],
  ["no result", say("Hm."), { exitCode: null }],
])("a command with %s", async (_, record, expected) => {
  expect(commandsOf(await turnOf(bash("a", "npm test"), record))).toMatchObject([expected]);
});

test("without details, no error does not mean 0 for a program that may fail quietly", async () => {
  const turn = await turnOf(bash("a", "ls | grep x"), result("a", ""), bash("b", "npm test -- x"), result("b", ""));
  expect(exitCodesOf(turn)).toEqual([null, 0]);
});

test("a result written before its call still settles it", async () => {
  const turn = await turnOf(result("a", "ok"), use("a", "Edit", { file_path: "/p/a" }));
  expect(turn.events).toMatchObject([{ status: "applied" }]);
});

test("a repeated record counts once", async () => {
  const call = { ...bash("a", "ls"), uuid: "u" };
  expect(exitCodesOf(await turnOf(call, call, result("a", "")))).toEqual([0]);
});

test("the second command of a reply starts where the first left off", async () => {
  const turn = await turnOf(bash("a", "cd sub"), bash("b", "ls"), result("a", "", { cwd: "/p/sub" }), result("b", ""));
  expect(commandsOf(turn).map(({ cwd }) => cwd)).toEqual(["/p", "/p/sub"]);
});

test("a background command gets its exit code, even after the next prompt", async () => {
  const [first, second] = await read([
    user("Go"),
    ...["a", "b", "c", "d"].flatMap((id) => [bash(id, "npm test"), backgrounded(id)]),
    use("poll", "TaskOutput", { task_id: "task-a" }),
    result("poll", "", { toolUseResult: { task: { status: "failed", exitCode: 2, output: "1 failing" } } }),
    notice("b", "killed", "It was stopped"),
    user("Next"),
    notice("c", "completed", 'Background command "expect exit code 9" completed (exit code 0)'),
  ]);
  expect(commandsOf(first)).toMatchObject([
    { exitCode: 2, output: "1 failing" },
    { exitCode: null, stopped: true },
    { exitCode: 0 },
    { exitCode: null, background: true },
  ]);
  expect(second.events).toMatchObject([{ role: "system" }]);
});

test("every editing tool names its file", async () => {
  const turn = await turnOf(
    use("a", "MultiEdit", { file_path: "/p/a", edits: [] }),
    use("b", "NotebookEdit", { notebook_path: "/p/b.ipynb" }),
    use("c", "Write", { file_path: "/p/c" }),
  );
  expect(ofType(turn, "edit").flatMap(({ files }) => files)).toEqual([
    { path: "/p/a", change: "update" },
    { path: "/p/b.ipynb", change: "update" },
    { path: "/p/c", change: "write" },
  ]);
});

test("what the user types while the agent works stays in the turn", async () => {
  const attachment = { type: "queued_command", commandMode: "prompt", prompt: "Also this" };
  expect((await turnOf({ type: "attachment", attachment })).events).toMatchObject([
    { role: "user", text: "Also this" },
  ]);
});

test.each([
  ["progress", (message) => ({ type: "progress", parentToolUseID: "t", data: { type: "agent_progress", message } })],
  ["sidechain records", (record) => ({ ...record, isSidechain: true })],
])("a subagent recorded as %s goes under its call", async (_, wrap) => {
  const work = [user("Test it"), bash("a", "npm test"), error("a", "Exit code 1"), say("Passed.")].map(wrap);
  const turns = await read([user("Go"), use("t", "Task", {}), ...work, result("t", "Passed.")]);
  expect(turns).toMatchObject([{ finalMessage: "", events: [{ subagent: { events: [{ exitCode: 1 }, {}] } }] }]);
});

test("a subagent's progress still counts when it is written after the call's result", async () => {
  const progress = (message) => ({ type: "progress", parentToolUseID: "t", data: { type: "agent_progress", message } });
  const work = [use("e", "Write", { file_path: "a" }), result("e", "Written.")].map(progress);
  const turns = await read([user("Go"), use("t", "Task", {}), result("t", "Done."), say("Done."), ...work]);
  expect(turns).toMatchObject([
    { finalMessage: "Done.", events: [{ subagent: { events: [{ status: "applied" }] } }, {}] },
  ]);
});

test("a hook's notice that it stopped a prompt is no prompt", async () => {
  const turns = await read([user("Go"), say("Done."), user("Operation stopped by hook: Not on main.")]);
  expect(turns).toMatchObject([{ prompt: "Go", finalMessage: "Done." }]);
});

test("the edits of a workflow's agents go under its call, in the order of time", async () => {
  const wrote = (name, second) =>
    jsonl([user("Write"), { ...use(name, "Write", { file_path: name }), timestamp: `2026-01-01T00:00:0${second}Z` }]);
  const folder = tempDir({
    "s.jsonl": jsonl([
      user("Go"),
      use("w", "Workflow", {}),
      result("w", "Done.", { toolUseResult: { runId: "wf_1" } }),
    ]),
    "s/subagents/workflows/wf_1/agent-a.jsonl": wrote("late", 2),
    "s/subagents/workflows/wf_1/agent-b.jsonl": wrote("early", 1),
    "s/subagents/workflows/wf_2/agent-c.jsonl": wrote("another", 3),
  });
  const [turn] = await turnsOf(join(folder, "s.jsonl"));
  expect(ofType(turn, "edit").map(({ files }) => files[0].path)).toEqual(["early", "late"]);
});

test("only the agent's own reading tools are read-only, whatever another tool is called", async () => {
  const names = ["Grep", "TodoWrite", "mcp__ide__search_and_replace", "mcp__files__Read", "read"];
  const [turn] = await read([claude.user("Go"), ...names.map((name) => claude.use(name, name, {}))]);
  expect(turn.events.filter(({ readOnly }) => readOnly).map(({ name }) => name)).toEqual(["Grep", "TodoWrite"]);
});

test("a stop hook's feedback is a bounce, and other hooks' context is not", async () => {
  const context = (hookEvent, text) => ({
    type: "attachment",
    attachment: { type: "hook_additional_context", hookEvent, content: [text] },
  });
  const records = [claude.user("Go."), context("UserPromptSubmit", "A note."), claude.say("Done.")];
  const [turn] = await read([...records, context("Stop", "A test fails.")]);
  expect(turn.events.map(({ role, text }) => `${role}: ${text}`)).toEqual(["assistant: Done.", "hook: A test fails."]);
  expect(turn.finalMessage).toBe("");
});
