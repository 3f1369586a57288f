import { readFileSync } from "node:fs";
import { join } from "node:path";
import { tempDir } from "@crossexamine/testkit";
import { expect } from "vitest";
import { flattenEvents, openTranscript } from "../src/index.ts";

export const fixture = (name) => join(import.meta.dirname, "fixtures", name);
export const fixtureText = (name) => readFileSync(fixture(name), "utf8");
export const jsonl = (records) => records.map((record) => `${JSON.stringify(record)}\n`).join("");
export const fileOf = (content, name = "session.jsonl") => join(tempDir({ [name]: content }), name);

/** All turns, having checked that nothing was skipped (unless asked) and that reading from the end agrees. */
export async function turnsOf(path, options = {}) {
  const problems = [];
  const transcript = await openTranscript(path, { onProblem: (problem) => problems.push(problem), ...options });
  const turns = [];
  for await (const turn of transcript.turns()) turns.push(turn);
  expect(problems).toEqual([]);
  const fromEnd = await openTranscript(path, { ...options, onProblem: undefined });
  for (const count of [1, 2]) expect(await fromEnd.lastTurns(count)).toEqual(turns.slice(-count));
  return turns;
}

export const read = (records, options?) => turnsOf(fileOf(jsonl(records)), options);
export const ofType = (turn, type) => flattenEvents(turn.events).filter((event) => event.type === type);
export const commandsOf = (turn) => ofType(turn, "command");
export const exitCodesOf = (turn) => commandsOf(turn).map((command) => command.exitCode);
export const promptsOf = (turns) => turns.map((turn) => turn.prompt);

const user = (content, extra = {}) => ({ type: "user", cwd: "/p", message: { role: "user", content }, ...extra });
const assistant = (block, id?) => ({ type: "assistant", cwd: "/p", message: { id, model: "m", content: [block] } });

export const claude = {
  user,
  say: (text, id?) => assistant({ type: "text", text }, id),
  use: (id, name, input) => assistant({ type: "tool_use", id, name, input }),
  bash: (id, command, input = {}) => claude.use(id, "Bash", { command, ...input }),
  result: (id, content, extra = {}) => user([{ type: "tool_result", tool_use_id: id, content }], extra),
  error: (id, content) => user([{ type: "tool_result", tool_use_id: id, content, is_error: true }]),
};

const event = (type, payload = {}) => ({ type: "event_msg", payload: { type, ...payload } });
const response = (type, payload) => ({ type: "response_item", payload: { type, ...payload } });

export const codex = {
  event,
  response,
  meta: (extra = {}) => ({ type: "session_meta", payload: { id: "s", cwd: "/p", cli_version: "0.140.0", ...extra } }),
  task: (message, id = "t1", sandbox = "workspace-write") => [
    event("task_started", { turn_id: id }),
    { type: "turn_context", payload: { cwd: "/p", model: "m", sandbox_policy: { type: sandbox } } },
    event("user_message", { message }),
  ],
  call: (id, name, args) => response("function_call", { call_id: id, name, arguments: JSON.stringify(args) }),
  script: (id, input) => response("custom_tool_call", { call_id: id, name: "exec", input }),
  output: (id, output) => response("function_call_output", { call_id: id, output }),
  done: event("task_complete"),
};
