import { type Fields, fields } from "../json.ts";
import type { AgentAdapter, Sign } from "./adapter.ts";
import { documentedAnswer, names, readClaudeFields } from "./claude.ts";
import { called, listOf, said, type Tools } from "./signs.ts";

export const tools: Tools = {
  shell: "run_shell_command",
  reading: ["read_file", "list_directory", "glob", "grep_search", "web_fetch", "todo_write"],
};

function signsIn({ type, subtype, provenance, isSidechain, message }: Fields): Sign[] {
  const parts = listOf(fields(message).parts).filter(({ thought }) => !thought);
  if (type === "user") return provenance === "real_user" && !subtype && !isSidechain ? said("prompt", parts) : [];
  if (type !== "assistant") return [];
  const calls = parts.flatMap(({ functionCall }) => (functionCall ? [fields(functionCall)] : []));
  return [...said("reply", parts), ...calls.flatMap(({ name, args }) => called(tools, name, fields(args).command))];
}

export const qwen: AgentAdapter = {
  name: "qwen",
  format: "qwen-code",
  showsNotices: true,
  ignoresAtStart: ["notice"],
  recognises: (payload) => "timestamp" in payload && "permission_mode" in payload,
  copiesClaude: true,
  read(payload) {
    const event = readClaudeFields(payload, { ...names, tools });
    // Qwen also announces each tool result as a prompt, with no text. `submitted_prompt` is absent from some real ones.
    return event?.kind === "start" && event.prompt === "" && !("submitted_prompt" in payload) ? undefined : event;
  },
  signsIn,
  answer: documentedAnswer,
};
