import { join } from "node:path";
import { agentNames } from "@crossexamine/installer";
import { tempDir } from "@crossexamine/testkit";
import { expect, test } from "vitest";
import { adapters } from "../src/agents/index.ts";
import { agentNamed, answerTo, readEvent } from "../src/events.ts";

const claudeStart = { hook_event_name: "UserPromptSubmit", session_id: "s", cwd: "/work", prompt: "Go." };
const copilotStart = { sessionId: "s", cwd: "/work", prompt: "Go." };

test("every agent that can be installed has an adapter, which either of its names finds", () => {
  expect(adapters.map(({ name }) => name).sort()).toEqual([...agentNames].sort());
  expect(["claude", "claude-code", "aider"].map((name) => agentNamed(name)?.name)).toEqual([
    "claude",
    "claude",
    undefined,
  ]);
});

test.each([
  ["Codex's turn id", { ...claudeStart, turn_id: "t" }, { promptId: "t" }],
  ["Copilot's own fields", { sessionId: "s", stopReason: "end_turn", transcriptPath: "/t" }, { transcript: "/t" }],
  ["Gemini's response", { hook_event_name: "AfterAgent", session_id: "s", prompt_response: "Hi" }, { response: "Hi" }],
])("%s is read whichever agent is named", (_, payload, expected) => {
  for (const agent of [undefined, "unknown", ...agentNames]) {
    expect(readEvent(payload, agent), agent).toMatchObject({ session: "s", ...expected });
  }
});

const inDocumentedForm = { hookSpecificOutput: expect.objectContaining({ additionalContext: "More." }) };

test.each([
  ["copilot", copilotStart, { additionalContext: "More." }],
  ["claude", claudeStart, inDocumentedForm],
  ["copilot", claudeStart, inDocumentedForm],
  [undefined, copilotStart, inDocumentedForm],
])("with the agent %s, %j gets its own form of added context", (agent, payload, expected) => {
  const event = readEvent(payload, agent);
  expect(JSON.parse(answerTo(event, { context: "More." }))).toEqual(expected);
  expect(answerTo(event, { notice: "" })).toBe("");
});

const claudeStop = { hook_event_name: "Stop", session_id: "s", cwd: "/work", last_assistant_message: "Done." };
const recentStop = { ...claudeStop, prompt_id: "p", background_tasks: [], session_crons: [] };
const block = { decision: "block", reason: "Back." };
const feedback = { hookSpecificOutput: { hookEventName: "Stop", additionalContext: "Back." } };
const told = { systemMessage: "Note." };
const progress = { type: "progress", message: "Note." };

test.each([
  ["a recent Claude Code", "claude", recentStop, [{ ...feedback, ...told }]],
  ["an earlier one", "claude", { ...claudeStop, background_tasks: [], session_crons: [] }, [{ ...block, ...told }]],
  ["a caller that names no agent", undefined, recentStop, [{ ...block, ...told }]],
  ["a caller of an unknown name", "mine", recentStop, [{ ...block, ...told }]],
  ["Copilot", "copilot", { sessionId: "s", stopReason: "end_turn" }, [progress, block]],
  ["Copilot, as Claude Code", "claude", { ...claudeStop, timestamp: 1, stop_reason: "end_turn" }, [progress, block]],
  ["Goose", "goose", { event: "Stop", session_id: "s" }, [block]],
])("%s gets its own form of a bounce and a notice", (_, agent, payload, expected) => {
  const lines = answerTo(readEvent(payload, agent), { bounce: "Back.", notice: "Note." }).trimEnd().split("\n");
  expect(lines.map((line) => JSON.parse(line))).toEqual(expected);
});

test("Qwen's tool results start no turn, and Qwen cannot be woken", () => {
  const qwen = { timestamp: "2027-01-01T00:00:00Z", permission_mode: "yolo" };
  expect(readEvent({ ...claudeStart, ...qwen, prompt: "" }, "qwen")).toBeUndefined();
  expect(readEvent({ ...claudeStart, ...qwen }, "qwen")).toMatchObject({ kind: "start", prompt: "Go." });
  expect(readEvent({ ...claudeStop, ...qwen, background_tasks: [] }, "claude").canBeWoken).toBeUndefined();
});

test("Droid's session starts a turn, unless it is compacted or is a subagent's", () => {
  const opening = { hook_event_name: "SessionStart", session_id: "s", source: "startup" };
  const transcript_path = join(tempDir({ log: '{"type":"session_start","callingSessionId":"main"}\n' }), "log");
  expect(readEvent(opening, "droid")).toMatchObject({ kind: "start", prompt: "" });
  expect(readEvent({ ...opening, source: "compact" }, "droid")).toBeUndefined();
  expect(readEvent({ ...claudeStop, transcript_path }, "droid")).toBeUndefined();
});
