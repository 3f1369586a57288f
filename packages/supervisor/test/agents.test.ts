import { agentNames } from "@crossexamine/installer";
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
