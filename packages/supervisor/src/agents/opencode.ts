import { type Fields, fields } from "../json.ts";
import type { AgentAdapter, Sign } from "./adapter.ts";
import { documentedAnswer, readClaudeFields } from "./claude.ts";
import { called, listOf, said, type Tools } from "./signs.ts";

export const tools: Tools = {
  shell: "bash",
  reading: ["read", "grep", "glob", "list", "lsp", "webfetch", "websearch", "todoread", "todowrite", "question"],
};

function signsIn({ info, parts }: Fields): Sign[] {
  const { role } = fields(info);
  const texts = listOf(parts).filter(({ type, synthetic, ignored }) => type === "text" && !synthetic && !ignored);
  if (role !== "assistant") return role === "user" ? said("prompt", texts) : [];
  const calls = listOf(parts).filter(({ type }) => type === "tool");
  const commands = calls.flatMap(({ tool, state }) => called(tools, tool, fields(fields(state).input).command));
  return [...commands, ...said("reply", texts)];
}

/** OpenCode has no hooks. The plugin that `cx init` gives it calls in the documented form. */
export const opencode: AgentAdapter = {
  name: "opencode",
  format: "opencode",
  showsNotices: true,
  read: (payload) => readClaudeFields(payload),
  signsIn,
  answer: documentedAnswer,
};
