import { type Fields, fields } from "../json.ts";
import type { AgentAdapter, Sign } from "./adapter.ts";
import { documentedAnswer, names, readClaudeFields } from "./claude.ts";
import { lastReplyIn } from "./last-reply.ts";
import { called, listOf, said, type Tools, textsOf } from "./signs.ts";
import { headerOf } from "./tail.ts";

export const tools: Tools = {
  shell: "Execute",
  reading: ["Read", "LS", "Grep", "Glob", "FetchUrl", "WebSearch", "TodoWrite"],
};

function signsIn({ type, message }: Fields): Sign[] {
  const { role, content, visibility } = fields(type === "message" ? message : undefined);
  if (role === "assistant") {
    const calls = listOf(content).filter((block) => block.type === "tool_use");
    return [
      ...said("reply", content),
      ...calls.flatMap(({ name, input }) => called(tools, name, fields(input).command)),
    ];
  }
  const isResult = listOf(content).some((block) => block.type === "tool_result");
  const typed = textsOf(content).filter((text) => !text.startsWith("<system-"));
  return role === "user" && !isResult && !visibility ? said("prompt", typed.join("\n")) : [];
}

export const droid: AgentAdapter = {
  name: "droid",
  format: "droid",
  showsNotices: true,
  ignoresAtStart: ["notice"],
  recognises: (payload) => "tool_execution_count" in payload,
  copiesClaude: true,
  read(payload) {
    // A subagent has a session of its own.
    if (payload.calling_session_id || headerOf(payload.transcript_path).callingSessionId) return undefined;
    // `droid exec` announces no prompt, so the start of its session stands for that of its turn.
    const opensSession = payload.hook_event_name === "SessionStart" && payload.source !== "compact";
    return readClaudeFields(payload, { ...names, tools, ...(opensSession && { start: "SessionStart" }) });
  },
  findFinalMessage: lastReplyIn(signsIn),
  signsIn,
  answer: documentedAnswer,
};
