import { type Fields, fields, string } from "../json.ts";
import type { AgentAdapter, Sign } from "./adapter.ts";
import { documentedAnswer, readClaudeFields } from "./claude.ts";
import { called, change, listOf, said, type Tools, textsOf } from "./signs.ts";
import { searchTail } from "./tail.ts";

/** The last reply is the final message only if the response ends with it. Otherwise the transcript lags behind. */
function lastReply(records: Iterable<Fields>, response: string): { message?: string } | undefined {
  for (const { type, content, toolCalls } of records) {
    if (type !== "gemini" && type !== "user") continue;
    const message = type === "gemini" && !toolCalls ? string(content)?.trim() : undefined;
    return message && response.trimEnd().endsWith(message) ? { message } : {};
  }
  return undefined;
}

export const tools: Tools = {
  shell: "run_shell_command",
  reading: ["read_file", "read_many_files", "list_directory", "glob", "grep_search", "web_fetch", "write_todos"],
};

const eventNames = { start: "BeforeAgent", afterTool: ["AfterTool"], stop: "AfterAgent", tools };

const ownNote = /^(?:<|System: |This is the Gemini CLI)/;

function signsIn({ type, content, toolCalls, $set, $patch }: Fields): Sign[] {
  // A history that was written anew may hold calls that no other record shows.
  if (fields($set).messages || fields($patch).removeIds) return [change];
  if (type === "gemini") {
    const calls = [
      ...listOf(toolCalls),
      ...listOf(content).flatMap((part) => (part.functionCall ? [fields(part.functionCall)] : [])),
    ];
    return [...said("reply", content), ...calls.flatMap(({ name, args }) => called(tools, name, fields(args).command))];
  }
  const isResult = listOf(content).some((part) => "functionResponse" in part);
  return type === "user" && !isResult && !ownNote.test(textsOf(content)[0] ?? "") ? said("prompt", content) : [];
}

export const gemini: AgentAdapter = {
  name: "gemini",
  format: "gemini-cli",
  showsNotices: true,
  recognises: ({ hook_event_name: name }) =>
    [eventNames.start, ...eventNames.afterTool, eventNames.stop].includes(String(name)),
  read(payload) {
    const event = readClaudeFields(payload, eventNames);
    return event?.kind === "stop" ? { ...event, response: string(payload.prompt_response) } : event;
  },
  findFinalMessage: async ({ transcript, response }) =>
    response === undefined ? undefined : searchTail(transcript, (records) => lastReply(records, response))?.message,
  signsIn,
  answer: documentedAnswer,
};
