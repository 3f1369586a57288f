import { appendFileSync, writeFileSync } from "node:fs";

const lines = (records) => records.map((record) => `${JSON.stringify(record)}\n`).join("");

/** One turn of Claude Code in which it edits or only reads a file, may run the tests, and ends with `message`. */
export function claudeTurn({ cwd, id, message, testOutput, onlyReads, file = "sum.js" }) {
  const record = (type, content, more) => ({
    type,
    uuid: crypto.randomUUID(),
    sessionId: "bench",
    promptId: id,
    cwd,
    timestamp: new Date().toISOString(),
    message: { role: type, content },
    ...more,
  });
  const call = (name, input, output) => [
    record("assistant", [{ type: "tool_use", id: name, name, input }]),
    record("user", [{ type: "tool_result", tool_use_id: name, content: output, is_error: false }]),
  ];
  return lines([
    record("user", "Fix the sum.", { promptSource: "typed" }),
    ...call("Bash", { command: "git status --short | head" }, ""),
    ...call(onlyReads ? "Read" : "Edit", { file_path: `${cwd}/${file}` }, "Done."),
    ...(testOutput ? call("Bash", { command: "npm test" }, testOutput) : []),
    record("assistant", [{ type: "text", text: message }]),
  ]);
}

const readingTurn = (turn) => claudeTurn({ ...turn, onlyReads: true });

const copilotTurn = ({ message }) =>
  lines([
    { type: "user.message", data: { content: "Explain the sum." } },
    { type: "assistant.message", data: { content: message, toolRequests: [] } },
    { type: "assistant.turn_end", data: {} },
    { type: "hook.start", timestamp: new Date().toISOString(), data: { hookType: "agentStop" } },
  ]);

const geminiTurn = ({ message }) =>
  lines([
    { id: "prompt", type: "user", content: [{ text: "Explain the sum." }] },
    { id: "reply", type: "gemini", content: message },
    { $set: { lastUpdated: new Date().toISOString() } },
  ]);

/** For each way in which agents hand over the final message: a turn, and the rest of the stop's payload. */
export const agents = {
  "Claude Code": {
    turn: readingTurn,
    payload: (path, message) => ({ hook_event_name: "Stop", transcript_path: path, last_assistant_message: message }),
  },
  "Gemini CLI": {
    turn: geminiTurn,
    payload: (path, message) => ({
      hook_event_name: "AfterAgent",
      transcript_path: path,
      prompt_response: `So far the tests pass.\n${message}`,
    }),
  },
  "Copilot CLI": {
    turn: copilotTurn,
    payload: (path) => ({ transcriptPath: path, stopReason: "end_turn", timestamp: 0 }),
  },
};

export function writeLongSession(path, turn, megabytes) {
  const megabyte = turn.repeat(Math.ceil(2 ** 20 / turn.length));
  writeFileSync(path, "");
  for (let written = 0; written < megabytes; written++) appendFileSync(path, megabyte);
}
