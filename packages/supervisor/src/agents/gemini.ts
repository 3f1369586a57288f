import { type Fields, string } from "../json.ts";
import type { AgentAdapter } from "./adapter.ts";
import { claude, readClaudeFields } from "./claude.ts";
import { searchTail } from "./tail.ts";

const eventNames = { start: "BeforeAgent", stop: "AfterAgent" };

/** The last reply is the final message only if the response ends with it. Otherwise the transcript lags behind. */
function lastReply(records: Iterable<Fields>, response: string): { message?: string } | undefined {
  for (const { type, content, toolCalls } of records) {
    if (type !== "gemini" && type !== "user") continue;
    const message = type === "gemini" && !toolCalls ? string(content)?.trim() : undefined;
    return message && response.trimEnd().endsWith(message) ? { message } : {};
  }
  return undefined;
}

export const gemini: AgentAdapter = {
  name: "gemini",
  format: "gemini-cli",
  showsNotices: true,
  recognises: ({ hook_event_name: name }) => name === eventNames.start || name === eventNames.stop,
  read(payload) {
    const event = readClaudeFields(payload, eventNames);
    return event?.kind === "stop" ? { ...event, response: string(payload.prompt_response) } : event;
  },
  findFinalMessage: async ({ transcript, response }) =>
    response === undefined ? undefined : searchTail(transcript, (records) => lastReply(records, response))?.message,
  answer: claude.answer,
};
