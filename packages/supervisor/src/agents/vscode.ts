import { type Fields, fields } from "../json.ts";
import type { AgentAdapter, Sign } from "./adapter.ts";
import { documentedAnswer, names, readClaudeFields } from "./claude.ts";
import { copilotSigns } from "./copilot.ts";
import { lastReplyIn } from "./last-reply.ts";
import type { Tools } from "./signs.ts";
import { headerOf } from "./tail.ts";

export const tools: Tools = {
  shell: "run_in_terminal",
  reading: ["read_file", "list_dir", "file_search", "grep_search", "semantic_search", "get_errors", "fetch_webpage"],
};

/** A subagent's task is recorded just as a prompt is. */
function signsIn(record: Fields): Sign[] {
  if (record.type === "session.start") return [{ kind: "prompt", text: "" }];
  return copilotSigns(record, tools).map((sign) => (sign.kind === "prompt" ? { ...sign, kind: "request" } : sign));
}

/** VS Code sends these payloads to Copilot's hooks and to Claude Code's alike. Only its transcript says whose they are. */
export const vscode: AgentAdapter = {
  name: "vscode",
  format: "vscode",
  showsNotices: true,
  recognises: (payload) => "timestamp" in payload && "vscodeVersion" in fields(headerOf(payload.transcript_path).data),
  copiesClaude: true,
  read: (payload) => readClaudeFields(payload, { ...names, tools }),
  findFinalMessage: lastReplyIn(signsIn),
  signsIn,
  answer: ({ bounce, ...rest }, event) => ({
    ...documentedAnswer(rest, event),
    ...(bounce && { hookSpecificOutput: { hookEventName: names.stop, decision: "block", reason: bounce } }),
  }),
};
