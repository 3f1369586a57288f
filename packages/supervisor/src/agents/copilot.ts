import type { StopEvent } from "../event.ts";
import { type Fields, fields, parseFields, string, time } from "../json.ts";
import type { AgentAdapter, Sign } from "./adapter.ts";
import { documentedAnswer, names, readClaudeFields } from "./claude.ts";
import { called, said, type Tools } from "./signs.ts";
import { searchTail } from "./tail.ts";

const flushWaitMs = 2_000;
const pollMs = 10;
/** Copilot stamps a payload and its own record of the hook call separately. */
const clockSlackMs = 50;

type LastReply = { message: string } | "not_written_yet" | "other_format";

const isCopilotRecord = (record: Fields) => "data" in record && string(record.type)?.includes(".");

/** A message belongs to this stop only if nothing but bookkeeping follows it. An earlier stop after it rules it out. */
function lastReply(records: Iterable<Fields>, stoppedAt = 0): LastReply | undefined {
  let stopRecorded = false;
  for (const record of records) {
    if (!isCopilotRecord(record)) return "other_format";
    if (record.agentId) continue;
    const { hookType, content, toolRequests } = fields(record.data);
    if (record.type === "hook.start" && hookType === "agentStop") {
      stopRecorded ||= (time(record.timestamp) ?? stoppedAt) >= stoppedAt - clockSlackMs;
      if (!stopRecorded) return "not_written_yet";
    } else if (record.type === "assistant.message" && !(Array.isArray(toolRequests) && toolRequests.length > 0)) {
      return { message: string(content) ?? "" };
    } else if (/^(?:user\.message|assistant\.message|tool\.|session\.(?:start|resume))/.test(String(record.type))) {
      return stopRecorded ? { message: "" } : "not_written_yet";
    }
  }
  return undefined;
}

/** Copilot may call the hook before it has written the final message. */
async function waitForFinalMessage({ transcript, at }: StopEvent & { transcript: string }) {
  for (const until = Date.now() + flushWaitMs; Date.now() < until; ) {
    const reply = searchTail(transcript, (records) => lastReply(records, at));
    if (reply !== "not_written_yet") return typeof reply === "object" ? reply.message : undefined;
    await new Promise((resolve) => setTimeout(resolve, pollMs));
  }
  throw new Error("The agent's final message did not reach its transcript in time.");
}

export const tools: Tools = {
  shell: "bash",
  reading: ["view", "grep", "rg", "glob", "web_fetch", "web_search", "report_intent", "update_todo", "ask_user"],
};

/** VS Code writes the same records, about tools of its own. */
export function copilotSigns({ type, agentId, data }: Fields, ownTools: Tools): Sign[] {
  const { content, toolName, arguments: input, source = "user", delivery, parentToolCallId } = fields(data);
  if (type === "tool.execution_start") return called(ownTools, toolName, fields(input).command);
  if (agentId || parentToolCallId) return [];
  if (type === "assistant.message") return said("reply", content);
  return type === "user.message" && source === "user" && delivery !== "queued" ? said("prompt", content) : [];
}

const eventNames = { start: "userPromptSubmitted", afterTool: ["postToolUse"], stop: "agentStop", tools };

/** Copilot's payloads do not name their event, so their fields must tell. */
function eventNameOf(payload: Fields): unknown {
  if (payload.hook_event_name !== undefined) return payload.hook_event_name;
  if ("stopReason" in payload) return eventNames.stop;
  if ("toolResult" in payload) return eventNames.afterTool[0];
  if ("prompt" in payload) return eventNames.start;
  return "sessionId" in payload ? "another event" : undefined;
}

const hasOwnName = ({ hook_event_name: name }: Fields) =>
  name === undefined || name === eventNames.start || name === eventNames.stop;

/** Copilot calls Claude Code's hooks with Claude Code's fields. Its variable alone proves nothing, as others inherit it. */
const imitatesClaude = (payload: Fields) =>
  "timestamp" in payload &&
  ("stop_reason" in payload || (!("transcript_path" in payload) && process.env.COPILOT_CLI !== undefined));

export const copilot: AgentAdapter = {
  name: "copilot",
  format: "copilot-cli",
  showsNotices: true,
  recognises: (payload) => hasOwnName(payload) || imitatesClaude(payload),
  read(payload) {
    if (!hasOwnName(payload)) return readClaudeFields(payload);
    const { sessionId: session_id, transcriptPath: transcript_path, agentId: agent_id } = payload;
    const { toolName: tool_name, toolArgs } = payload;
    const tool_input = typeof toolArgs === "string" ? parseFields(toolArgs) : toolArgs;
    const renamed = {
      session_id,
      transcript_path,
      agent_id,
      tool_name,
      tool_input,
      ...payload,
      hook_event_name: eventNameOf(payload),
    };
    return readClaudeFields(renamed, eventNames);
  },
  findFinalMessage: waitForFinalMessage,
  signsIn: (record) => copilotSigns(record, tools),
  answer: ({ bounce, notice, context }, event) => [
    // Copilot takes such lines out of the answer, and shows them in its timeline.
    notice ? { type: "progress", message: notice } : {},
    event.kind === "start" && event.name !== names.start
      ? { additionalContext: context }
      : documentedAnswer({ bounce, context }, event),
  ],
};
