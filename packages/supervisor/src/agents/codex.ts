import { type Fields, fields, parseFields, string } from "../json.ts";
import type { AgentAdapter, Sign } from "./adapter.ts";
import { documentedAnswer, names, readClaudeFields } from "./claude.ts";
import { called, change, said, type Tools } from "./signs.ts";

export const tools: Tools = {
  shell: "exec_command",
  reading: ["read_file", "list_dir", "grep_files", "view_image", "update_plan", "request_user_input"],
};

function signsIn(record: Fields): Sign[] {
  const { type, role, content, name, message, item, arguments: input } = fields(record.payload);
  if (record.type === "event_msg") {
    if (type === "user_message") return said("prompt", message);
    if (type === "agent_message") return said("reply", message);
    const { type: itemType, content: itemContent } = fields(type === "item_completed" ? item : undefined);
    if (itemType === "HookPrompt" || itemType === "FileChange") return [change];
    return itemType === "UserMessage" ? said("prompt", itemContent) : [];
  }
  if (record.type !== "response_item") return [];
  if (type === "message") return role === "assistant" ? said("reply", content) : [];
  if (!string(type)?.endsWith("_call") || type === "web_search_call") return [];
  return called(tools, name, parseFields(string(input) ?? "")?.cmd);
}

/** To its hooks, Codex calls its shell by Claude Code's name. */
const hookNames = { ...names, tools: { ...tools, shell: names.tools.shell } };

export const codex: AgentAdapter = {
  name: "codex",
  format: "codex",
  showsNotices: true,
  recognises: (payload) => "turn_id" in payload,
  read: (payload) => readClaudeFields({ prompt_id: payload.turn_id, ...payload }, hookNames),
  signsIn,
  answer: documentedAnswer,
};
