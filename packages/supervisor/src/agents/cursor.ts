import { type Fields, fields, string } from "../json.ts";
import type { AgentAdapter, Sign } from "./adapter.ts";
import { readClaudeFields } from "./claude.ts";
import { lastReplyIn } from "./last-reply.ts";
import { called, listOf, said, type Tools, textsOf } from "./signs.ts";
import { searchTail } from "./tail.ts";

export const tools: Tools = {
  shell: "Shell",
  reading: ["Read", "ReadFile", "ReadLints", "Grep", "Glob", "LS", "SemanticSearch", "WebFetch", "WebSearch"],
};

const eventNames = {
  start: "beforeSubmitPrompt",
  afterTool: ["postToolUse", "postToolUseFailure"],
  stop: "stop",
  tools,
};

/** Cursor puts this in place of the model's reasoning. */
const redaction = "[REDACTED]";

const callsIn = ({ message }: Fields) => listOf(fields(message).content).filter(({ type }) => type === "tool_use");

function signsIn(record: Fields): Sign[] {
  const { role, type, message } = record;
  if (type !== undefined || role === undefined) return [];
  const text = textsOf(fields(message).content).join("\n").trim();
  if (role === "user") return said("prompt", text.split("<user_query>")[1]?.split("</user_query>")[0]?.trim());
  return [
    ...said("reply", text.endsWith(redaction) ? text.slice(0, -redaction.length) : text),
    ...callsIn(record).flatMap(({ name, input }) => called(tools, name, fields(input).command)),
  ];
}

function rootLastWrittenIn(records: Iterable<Fields>, roots: string[]): string | undefined {
  for (const record of records) {
    for (const { name, input } of callsIn(record).reverse()) {
      if (tools.reading.some((each) => each === name)) continue;
      const { path, file_path, working_directory } = fields(input);
      const root = roots.find((each) => `${path ?? file_path ?? working_directory}/`.startsWith(`${each}/`));
      if (root) return root;
    }
  }
  return undefined;
}

/** Cursor sends these payloads to its own hooks and to Claude Code's alike. */
export const cursor: AgentAdapter = {
  name: "cursor",
  format: "cursor",
  showsNotices: false,
  ignoresAtStart: ["notice", "context"],
  recognises: (payload) => "conversation_id" in payload || "cursor_version" in payload,
  read(payload) {
    const { conversation_id, session_id, workspace_roots, status = "completed" } = payload;
    // A user's hook is started in Cursor's own folder.
    const roots = Array.isArray(workspace_roots) ? workspace_roots.flatMap((root) => string(root) ?? []) : [];
    const renamed = { ...payload, session_id: conversation_id ?? session_id, cwd: roots[0] };
    const event = readClaudeFields(renamed, eventNames);
    if (event?.kind === "start") return { ...event, otherFolders: roots.slice(1) };
    if (event?.kind !== "stop") return event;
    if (status !== "completed") return undefined;
    if (roots.length < 2 || event.transcript === undefined) return event;
    return { ...event, cwd: searchTail(event.transcript, (records) => rootLastWrittenIn(records, roots)) ?? event.cwd };
  },
  findFinalMessage: lastReplyIn(signsIn),
  signsIn,
  answer: ({ bounce }) => ({ followup_message: bounce }),
};
