import type { AgentAdapter } from "./adapter.ts";
import { claude, readClaudeFields } from "./claude.ts";

export const codex: AgentAdapter = {
  name: "codex",
  format: "codex",
  showsNotices: true,
  recognises: (payload) => "turn_id" in payload,
  read: (payload) => readClaudeFields({ prompt_id: payload.turn_id, ...payload }),
  answer: claude.answer,
};
