import { join } from "node:path";
import { tempDir } from "@crossexamine/testkit";
import { expect, test } from "vitest";
import { listSessions, openTranscript } from "../../src/index.ts";
import { commandsOf, fileOf, fixtureText, promptsOf, turnsOf } from "../support.ts";
import { outline } from "./support.ts";

const FOLDER = ".openhands/conversations/c1";

function stored(changes = {}) {
  const eventFiles = (folder, name) =>
    JSON.parse(fixtureText(`openhands/${name}.json`)).map((event, index) => [
      `${folder}/events/event-${`${index}`.padStart(5, "0")}-x.json`,
      JSON.stringify(event),
    ]);
  const home = tempDir({
    [`${FOLDER}/base_state.json`]: fixtureText("openhands/state.json"),
    ...Object.fromEntries([...eventFiles(FOLDER, "subagent"), ...eventFiles(`${FOLDER}/subagents/s1`, "subagent.2")]),
    ...changes,
  });
  return { home, path: join(home, FOLDER, "base_state.json") };
}

test("a recorded conversation is read from its folder, with its subagent's work and tokens", async () => {
  const { home, path } = stored();
  const [turn] = await turnsOf(path, { include: "all" });
  expect(turn).toMatchObject({ cwd: "/home/dev/project", model: "openai/mock-model", finalMessage: "Delegated." });
  expect(outline(turn)).toEqual([
    ...["read task_tracker", "tool task"],
    ...["create /home/dev/project/notes.txt applied", "$ false => 1", "assistant: Wrote the notes."],
    "assistant: Delegated.",
  ]);
  expect(turn.todos.map(({ status }) => status)).toEqual(["completed", "in_progress"]);
  expect(turn.events[1].subagent.usage).toMatchObject([{ input: 180, cacheRead: 120, output: 30 }]);
  expect(turn.usage).toMatchObject([{ input: 180, cacheRead: 120, output: 30 }]);
  const listed = (folder) => listSessions({ folder, env: { HOME: home } });
  expect(await listed("/home/dev")).toMatchObject([{ path, format: "openhands", title: "Delegate." }]);
  expect(await listed("/home/other")).toEqual([]);
});

test("a damaged event is reported, and marks its turn", async () => {
  const problems = [];
  const { path } = stored({ [`${FOLDER}/events/event-00003-x.json`]: '{"id":' });
  const transcript = await openTranscript(path, { onProblem: ({ message }) => problems.push(message) });
  expect(await transcript.lastTurns(1)).toMatchObject([{ damaged: true, finalMessage: "Delegated." }]);
  expect(problems).toEqual([expect.stringContaining("event-00003-x.json")]);
});

const read = (events, options?) => turnsOf(fileOf(JSON.stringify(events), "events.json"), options);
const user = (content, extra = {}) => ({ kind: "MessageEvent", source: "user", llm_message: { content }, ...extra });
const terminal = (action, content, exit_code, working_dir?) => [
  { kind: "ActionEvent", tool_name: "terminal", tool_call_id: "a", action },
  { kind: "ObservationEvent", tool_call_id: "a", observation: { content, exit_code, metadata: { working_dir } } },
];

test("the shell keeps its folder, and a slow command gets the result of later calls", async () => {
  const [turn] = await read([
    user("Go"),
    ...terminal({ command: "cd web" }, "", 0, "/p/web"),
    ...terminal({ command: "slow" }, "begun", -1),
    ...terminal({ command: "" }, "ended", 1),
    ...terminal({ command: "endless" }, "", -1),
    ...terminal({ command: "C-c", is_input: true }, "^C", 130),
  ]);
  expect(commandsOf(turn).slice(1)).toMatchObject([
    { command: "slow", cwd: "/p/web", output: "begun\nended", exitCode: 1, background: true },
    { command: "endless", exitCode: null, stopped: true },
  ]);
});

test("a turn that the last event does not descend from is rewound", async () => {
  const events = [user("One", { id: "1" }), user("Two", { id: "2", parent_id: "1" })];
  expect(promptsOf(await read([...events, user("Three", { id: "3", parent_id: "1" })]))).toEqual(["One", "Three"]);
  expect(promptsOf(await read([...events, user("Anew", { id: "3", parent_id: "__root__" })]))).toEqual(["Anew"]);
  expect(promptsOf(await read([...events, user("Gap", { id: "4", parent_id: "3" })]))).toEqual(["One", "Two", "Gap"]);
});

test("a trajectory from before version 1 is read", async () => {
  const usage = { prompt_tokens: 100, completion_tokens: 10, prompt_tokens_details: { cached_tokens: 40 } };
  const tool_call_metadata = { model_response: { id: "r1", model: "m", usage } };
  const [turn] = await read(
    [
      { id: 0, source: "agent", action: "system", args: { content: "Rules" } },
      { id: 1, source: "user", action: "message", args: { content: "Go" } },
      { id: 2, source: "agent", action: "run", args: { command: "false", thought: "Trying" }, tool_call_metadata },
      {
        id: 3,
        source: "agent",
        observation: "run",
        cause: 2,
        extras: { metadata: { exit_code: 1 } },
        tool_call_metadata,
      },
      { id: 4, source: "agent", action: "edit", args: { path: "/p/a", command: "str_replace", old_str: "x" } },
      { id: 5, source: "agent", observation: "edit", cause: 4, content: "ERROR:\nNo replacement was performed" },
      { id: 6, source: "agent", action: "finish", args: { final_thought: "Done" } },
    ],
    { include: "all" },
  );
  expect(outline(turn)).toEqual(["assistant: Trying", "$ false => 1", "update /p/a failed", "assistant: Done"]);
  expect(turn.usage).toMatchObject([{ model: "m", input: 60, cacheRead: 40, output: 10 }]);
});
