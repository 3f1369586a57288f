import { type Fields, fields } from "../json.ts";
import type { AgentAdapter, Sign } from "./adapter.ts";
import { documentedAnswer, names, readClaudeFields } from "./claude.ts";
import { called, change, listOf, said, type Tools } from "./signs.ts";

export const tools: Tools = { shell: "bash", reading: ["read", "grep", "find", "ls"] };

function signsIn({ type, customType, message }: Fields): Sign[] {
  if (type === "custom_message") return customType === "crossexamine" ? [change] : [];
  const { role, content } = fields(type === "message" ? message : undefined);
  if (role !== "assistant") return role === "user" ? said("prompt", content) : [];
  const calls = listOf(content).filter((block) => block.type === "toolCall");
  return [
    ...said("reply", content),
    ...calls.flatMap((call) => called(tools, call.name, fields(call.arguments).command)),
  ];
}

/** pi has no hooks. The extension that `cx init` gives it calls in the documented form, with pi's names for tools. */
export const pi: AgentAdapter = {
  name: "pi",
  format: "pi",
  showsNotices: true,
  read: (payload) => readClaudeFields(payload, { ...names, tools }),
  signsIn,
  answer: documentedAnswer,
};
