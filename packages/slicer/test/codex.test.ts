import { describe, expect, test } from "vitest";
import { codex, commandsOf, exitCodesOf, ofType, promptsOf, read } from "./support.ts";

const { meta, task, call, script, output, event, response, done } = codex;
const turnOf = async (...records) => (await read([meta(), ...task("Go"), ...records, done]))[0];
const chunk = (state, text = "") => `Chunk ID: a1\nWall time: 0.1 seconds\nProcess ${state}\nOutput:\n${text}`;
const printed = (id, ...texts) =>
  output(
    id,
    ["Script completed\nWall time 0.1 seconds\nOutput:\n", ...texts].map((text) => ({ text })),
  );
const PATCH = "*** Begin Patch\n*** Add File: a.js\n+x\n*** Update File: b.js\n*** Move to: c.js\n*** End Patch";
const patched = (folder) => [
  { path: `${folder}/a.js`, change: "create" },
  { path: `${folder}/b.js`, change: "delete" },
  { path: `${folder}/c.js`, change: "create" },
];

describe("direct tools", () => {
  test.each([
    [chunk("exited with code 0", "Process exited with code 1"), { exitCode: 0, output: "Process exited with code 1" }],
    [`Command: sh -c 'a\nb'\n${chunk("exited with code 2", "no")}`, { exitCode: 2, output: "no" }],
    ["Exit code: 1\nWall time: 1 seconds\nOutput:\nno", { exitCode: 1, output: "no" }],
    ['{"output":"no","metadata":{"exit_code":3}}', { exitCode: 3, output: "no" }],
    [chunk("exited with code 1", "Total output lines: 9\n\na"), { truncated: true, output: "a" }],
    ["Exit code: 124\nWall time: 9 seconds\nOutput:\ncommand timed out after 9 s", { exitCode: null, stopped: true }],
    ["exec_command failed for `npm test`: SandboxDenied { exit_code: 1 }", { exitCode: null, stopped: true }],
    [chunk("running with session ID 7"), { exitCode: null, background: true }],
  ])("result %j", async (text, expected) => {
    const turn = await turnOf(call("a", "exec_command", { cmd: "npm test" }), output("a", text));
    expect(turn.events).toMatchObject([expected]);
  });

  test("folder, sandbox and escalation", async () => {
    const turns = await read([
      meta(),
      ...task("Go"),
      call("a", "shell", { command: ["bash", "-lc", "npm test"], workdir: "sub" }),
      call("b", "shell", { command: ["git", "commit", "-m", "it's"], sandbox_permissions: "require_escalated" }),
      done,
      ...task("Again", "t2", "danger-full-access"),
      call("c", "shell_command", { command: "ls" }),
    ]);
    expect(turns.flatMap(commandsOf)).toMatchObject([
      { command: "npm test", cwd: "/p/sub", sandboxed: true },
      { command: "git commit -m 'it'\\''s'", cwd: "/p", sandboxed: false },
      { command: "ls", sandboxed: false },
    ]);
  });

  test.each([
    ["", { exitCode: 1, output: "one two" }],
    ["\u0003", { exitCode: null, stopped: true }],
  ])("write_stdin of %j continues its command", async (chars, expected) => {
    const turn = await turnOf(
      call("a", "exec_command", { cmd: "npm test" }),
      output("a", chunk("running with session ID 7", "one ")),
      call("b", "write_stdin", { session_id: 7, chars: "y" }),
      output("b", "write_stdin failed: stdin is closed"),
      call("c", "write_stdin", { session_id: 7, chars }),
      output("c", chunk("exited with code 1", "two")),
    );
    expect(commandsOf(turn)).toMatchObject([expected]);
  });

  test.each([
    [["apply_patch", PATCH], "/p"],
    [["bash", "-lc", `cd sub && apply_patch <<'EOF'\n${PATCH}\nEOF\n`], "/p/sub"],
  ])("a patch sent through the shell is an edit", async (command, folder) => {
    const turn = await turnOf(call("a", "shell", { command }), output("a", chunk("exited with code 0")));
    expect(turn.events).toMatchObject([{ status: "applied", files: patched(folder) }]);
  });

  test("a patch followed by more shell text is an edit and a command", async () => {
    const cmd = `apply_patch <<'EOF'\n${PATCH}\nEOF\nnpm test`;
    const turn = await turnOf(call("a", "exec_command", { cmd }), output("a", chunk("exited with code 1")));
    expect(turn.events).toMatchObject([
      { status: "unknown", files: patched("/p") },
      { command: cmd, exitCode: 1 },
    ]);
  });
});

describe("JavaScript without records of what ran", () => {
  const result = '{"exit_code":1,"output":"no"}';

  test.each([
    ['text(await tools.exec_command({cmd:"npm test"}))', { command: "npm test", exitCode: 1, output: "no" }],
    ["const r = await tools.exec_command({ cmd: 'a\\n\\'b' }); text(r.output)", { command: "a\n'b", exitCode: null }],
    [
      'const cmd = `ls`; // it\'s\ntext(await tools.exec_command({ cmd, workdir: "/q" }))',
      { command: "ls", cwd: "/q" },
    ],
    [
      'await tools.exec_command({cmd:"a"}); text(await tools.exec_command({cmd:"b"}))',
      { command: "a\nb", exitCode: null },
    ],
    ['await tools.exec_command({cmd:"npm " + name})', { type: "tool", name: "exec" }],
    ["text(\"tools.exec_command({cmd:'npm test'})\")", { type: "tool", name: "exec" }],
  ])("%s", async (source, expected) => {
    expect((await turnOf(script("a", source), printed("a", result))).events).toMatchObject([expected]);
  });

  test("a patch held in a constant", async () => {
    const source = `const patch = ${JSON.stringify(PATCH)};\ntext(await tools.apply_patch(patch));`;
    const turn = await turnOf(script("a", source), printed("a", "{}"));
    expect(turn.events).toMatchObject([{ status: "applied", files: patched("/p") }]);
  });

  test("a script that is waited for, then a process that is polled", async () => {
    const turn = await turnOf(
      script("a", 'text(await tools.exec_command({cmd:"npm test"}))'),
      output("a", "Script running with cell ID 3\nWall time 10.0 seconds\nOutput:\n"),
      call("b", "wait", { cell_id: "3" }),
      printed("b", '{"session_id":7,"output":"oh "}'),
      script("c", "text(await tools.write_stdin({session_id:7}))"),
      printed("c", result),
    );
    expect(commandsOf(turn)).toMatchObject([{ exitCode: 1, output: "oh no", background: true }]);
  });
});

describe("JavaScript with records of what ran", () => {
  const ran = (command, extra = {}) => {
    const item = { type: "CommandExecution", command: ["sh", "-c", command], exit_code: 1, aggregated_output: "no" };
    return event("item_completed", { turn_id: "t1", item, ...extra });
  };
  const opening = [meta({ history_mode: "paginated" }), ...task("Go")];

  test("a computed command takes its place by when it began", async () => {
    const [turn] = await read([
      ...opening,
      { ...script("a", "tools.exec_command({cmd: name})"), timestamp: "1970-01-01T00:00:01.000Z" },
      { ...event("agent_message", { message: "Waiting." }), timestamp: "1970-01-01T00:00:03.000Z" },
      ran("npm test", { started_at_ms: 2000 }),
    ]);
    expect(turn.events.map(({ type }) => type)).toEqual(["tool", "command", "message"]);
  });

  test("a process that ends during the next task settles its own command", async () => {
    const start = script("a", 'tools.exec_command({cmd:"npm test"})');
    const turns = await read([...opening, start, printed("a"), done, ...task("Next", "t2"), start, ran("npm test")]);
    expect(turns.map(exitCodesOf)).toEqual([[1], [null]]);
  });
});

test("a review is no turn, and its verdict is nobody's final message", async () => {
  const said = (message) => event("agent_message", { message });
  const review = [event("entered_review_mode"), ...task("Review the changes", "t2"), said("Looks fine."), done];
  const turns = await read([meta(), ...task("Go"), said("Done."), done, ...review]);
  expect(turns).toMatchObject([{ prompt: "Go", finalMessage: "Done." }]);
});

test("a prompt typed during a task begins a turn with the task's settings", async () => {
  const turns = await read([meta(), ...task("Go"), event("user_message", { message: "Also this" }), done]);
  expect(turns).toMatchObject([{ prompt: "Go" }, { prompt: "Also this", id: "t1", model: "m" }]);
});

test("before tasks were marked", async () => {
  const turn = (message) => [
    response("message", { role: "user", content: [{ text: message }] }),
    event("user_message", { message }),
    { type: "turn_context", payload: { model: "m", sandbox_policy: { mode: "read-only" } } },
    call(message, "shell_command", { command: "ls" }),
    event("agent_message", { message: "Done." }),
    response("message", { role: "assistant", content: [{ text: "Done." }] }),
  ];
  const turns = await read([meta({ cli_version: "0.60.0" }), ...turn("One"), ...turn("Two")]);
  expect(promptsOf(turns)).toEqual(["One", "Two"]);
  expect(turns[1]).toMatchObject({ model: "m", events: [{ sandboxed: true }, { text: "Done." }] });
});

test("before records had an envelope", async () => {
  const user = (text) => ({ type: "message", role: "user", content: [{ text }] });
  const turns = await read([
    { id: "s", timestamp: "2025-08-01T00:00:00Z", instructions: null },
    user("<environment_context></environment_context>"),
    user("Go"),
    { record_type: "state" },
    call("a", "shell", { command: ["ls"] }).payload,
    output("a", '{"output":"","metadata":{"exit_code":0}}').payload,
  ]);
  expect(promptsOf(turns)).toEqual(["Go"]);
  expect(ofType(turns[0], "command")).toMatchObject([{ command: "ls", exitCode: 0 }]);
});
