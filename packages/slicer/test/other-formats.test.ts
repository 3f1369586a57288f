import { dirname } from "node:path";
import { describe, expect, test } from "vitest";
import { commandsOf, fileOf, fixture, fixtureText, ofType, promptsOf, read, turnsOf } from "./support.ts";

describe("Gemini CLI", () => {
  const header = { sessionId: "s", projectHash: "h" };
  const user = (id, text) => ({ id, type: "user", content: [{ text }] });
  const reply = (id, content, toolCalls?) => ({ id, type: "gemini", content, toolCalls });
  const shell = (output, resultDisplay?) => ({
    name: "run_shell_command",
    args: { command: "x", dir_path: "sub" },
    status: "success",
    result: [{ functionResponse: { response: { output } } }],
    resultDisplay,
  });
  const PGID = "\nProcess Group PGID: 7";

  test.each([
    [`Output: Exit Code: 1${PGID}`, "Exit Code: 1", { exitCode: 0, output: "Exit Code: 1" }],
    [`Output: a\nExit Code: 1${PGID}`, "a\nExit Code: 1", { exitCode: 0, output: "a\nExit Code: 1" }],
    [`Output: a\nExit Code: 1${PGID}`, [[{ text: "Exit Code: 1  " }], [{ text: " " }]], { exitCode: 0 }],
    [`Output: Exit Code: 1\nExit Code: 1${PGID}`, "Exit Code: 1", { exitCode: 1, output: "Exit Code: 1" }],
    [`Output: (empty)\nSignal: 9${PGID}`, "", { exitCode: null, stopped: true }],
    ["Output: a", "a", { exitCode: null }],
    ["Command was automatically cancelled because it exceeded the timeout.\na", "", { stopped: true, output: "a" }],
  ])("result %j shown as %j", async (output, display, expected) => {
    const [turn] = await read([header, user("1", "Go"), reply("2", "", [shell(output, display)])]);
    expect(turn.events).toMatchObject([expected]);
  });

  test("a rewind drops turns but not the folder", async () => {
    const context = user("0", "<session_context>\n- **Workspace Directories:**\n  - /p q\n</session_context>");
    const turns = await read([
      header,
      { $set: { messages: [context] } },
      user("1", "One"),
      user("2", "Two"),
      { $rewindTo: "2" },
      { $set: { messages: [user("1", "One")] } },
      user("3", "Three"),
      reply("4", "", [shell("")]),
    ]);
    expect(promptsOf(turns)).toEqual(["One", "Three"]);
    expect(commandsOf(turns[1])).toMatchObject([{ cwd: "/p q/sub" }]);
  });

  test("a bounce is known by its prefix", async () => {
    const records = [
      header,
      user("1", "Go"),
      reply("2", "Done."),
      user("3", "[crossexamine] No."),
      user("4", "LINT: no"),
    ];
    expect(promptsOf(await read(records))).toEqual(["Go", "LINT: no"]);
    expect(await read(records, { bouncePrefixes: ["LINT:"] })).toMatchObject([
      { finalMessage: "", events: [{ role: "assistant" }, { role: "hook" }, { role: "hook" }] },
    ]);
  });

  test.each([0, 2])("the single document, indented by %i", async (indent) => {
    const text = JSON.stringify(JSON.parse(fixtureText("gemini-cli/document.json")), null, indent);
    expect(await turnsOf(fileOf(text))).toMatchObject([
      { prompt: "Test @sum.js", sessionId: "s", events: [{ exitCode: 1, output: "1 failing ] }" }, {}] },
      { prompt: "Thanks", finalMessage: "Glad to help." },
    ]);
  });
});

describe("Copilot CLI", () => {
  const record = (type, data) => ({ type, data });
  const opening = [record("session.start", {}), record("user.message", { content: "Go" })];
  const run = (toolName, args, outcome) => [
    record("tool.execution_start", { toolCallId: toolName, toolName, arguments: args }),
    record("tool.execution_complete", { toolCallId: toolName, success: true, ...outcome }),
  ];

  test.each([
    [{ result: { content: "<exited with exit code 1>\n<exited with exit code 0>" } }, { exitCode: 0 }],
    [{ result: { content: "no\n<exited with exit code 2>" } }, { exitCode: 2, output: "no" }],
    [{ result: { content: "a\n<command with shellId: 3 is still running after 30 seconds.>" } }, { background: true }],
    [
      { success: false, error: { message: "Permission denied" } },
      { exitCode: null, stopped: true },
    ],
    [{ toolTelemetry: { properties: { sandboxApplied: "true" } } }, { exitCode: null, sandboxed: true }],
  ])("result %j", async (outcome, expected) => {
    const [turn] = await read([...opening, ...run("bash", { command: "x" }, outcome)]);
    expect(turn.events).toMatchObject([expected]);
  });

  test("any hook's bounce is known by the hook's answer, and a skill's text is no prompt", async () => {
    const turns = await read([
      ...opening,
      record("hook.end", { output: { decision: "block", reason: "Try again" } }),
      record("user.message", { content: "Try again", delivery: "queued" }),
      record("user.message", { content: "How to deploy", source: "skill-deploy" }),
      record("user.message", { content: "Next", delivery: "queued" }),
    ]);
    expect(turns).toMatchObject([{ events: [{ role: "hook" }, { role: "system" }] }, { prompt: "Next" }]);
  });

  test("patches and the early editor tool are edits", async () => {
    const patch = run("apply_patch", "*** Delete File: a", {});
    const [turn] = await read([
      ...opening,
      ...patch,
      ...run("str_replace_editor", { command: "create", path: "b" }, {}),
    ]);
    expect(turn.events.flatMap(({ files }) => files)).toEqual([
      { path: "a", change: "delete" },
      { path: "b", change: "create" },
    ]);
  });
});

test("OpenCode: compaction is no turn, and an abort is an interruption", async () => {
  const message = (role, parts, info = {}) => ({ info: { role, ...info }, parts });
  const state = { status: "error", input: { command: "npm test", workdir: "sub" }, error: "Tool execution aborted" };
  const messages = [
    message("user", [
      { type: "text", text: "Go" },
      { type: "text", text: "File contents", synthetic: true },
    ]),
    message("user", [{ type: "compaction" }]),
    message("assistant", [{ type: "text", text: "Summary" }], { summary: true }),
    message("user", [{ type: "text", text: "[crossexamine] No." }]),
    message("assistant", [{ type: "tool", tool: "bash", state }], { error: { name: "MessageAbortedError" } }),
  ];
  expect(await turnsOf(fileOf({ info: { id: "ses_1", directory: "/p" }, messages }))).toMatchObject([
    { prompt: "Go", interrupted: true, events: [{ role: "hook" }, { cwd: "/p/sub", stopped: true, exitCode: null }] },
  ]);
});

test("Cursor records no results, so none is assumed", async () => {
  const [first, second] = await turnsOf(fixture("cursor/session.jsonl"));
  expect(first).toMatchObject({ prompt: "Fix sum.js", finalMessage: "All tests pass.", interrupted: false });
  expect(first.events).toMatchObject([
    { text: "Fixing it." },
    { name: "Read" },
    { status: "unknown", files: [{ path: "/p/sum.js" }] },
    { command: "npm test", cwd: "/p", exitCode: null },
    { text: "All tests pass." },
  ]);
  expect(second.interrupted).toBe(true);
  expect(second.events.flatMap(({ files }) => files).map(({ change }) => change)).toEqual([
    "delete",
    "create",
    "delete",
  ]);
});

test("Aider: prompts, edits, commits and commands, but nothing from the model's own Markdown", async () => {
  const path = fileOf(fixtureText("aider/history.md"), ".aider.chat.history.md");
  const turns = await turnsOf(path);
  expect(promptsOf(turns)).toEqual(["Fix sum.js\nand add notes", "What does it do?", "Make it subtract"]);
  expect(turns[0]).toMatchObject({ model: "demo-model", cwd: dirname(path) });
  expect(turns[0].finalMessage).toMatch(/^Here is the fix\.\n\n#### What changed\n\n> Running[\s\S]*All tests pass\.$/);
  expect(turns[0].events.filter(({ type }) => type === "edit")).toEqual([]);
  expect(ofType(turns[0], "edit")).toMatchObject([
    { status: "applied", files: [{ path: "NOTES.md", change: "create" }] },
    { status: "applied", files: [{ path: "sum.js", change: "write" }] },
  ]);
  expect(commandsOf(turns[0]).map(({ command, exitCode }) => [command, exitCode])).toEqual([
    ["git commit -m 'fix: Add, don'\\''t subtract'", 0],
    ["npm install", null],
    ["npm test", null],
    ["npm run lint", null],
  ]);
  expect(turns[2]).toMatchObject({
    model: "other-model",
    interrupted: true,
    events: [{}, { reports: { status: "failed" } }],
  });
});
