import type { Decision, EditEvent, StartEvent, StopEvent } from "../event.ts";
import { type Fields, fields, string, time } from "../json.ts";
import type { AgentAdapter, Sign } from "./adapter.ts";
import { called, change, listOf, said, type Tools, textsOf } from "./signs.ts";

export const tools: Tools = {
  shell: "Bash",
  reading: ["Read", "Grep", "Glob", "LS", "LSP", "ToolSearch", "WebFetch", "WebSearch", "TodoWrite", "AskUserQuestion"],
};

/** Claude Code files its own notes as the user's messages. */
const ownNote = /^\s*(?:<|\[Request interrupted|Caveat:|This session is being continued)/;

const isStopFeedback = ({ type, hookEvent }: Fields) => type === "hook_additional_context" && hookEvent === "Stop";

function signsIn(record: Fields): Sign[] {
  const { type, isSidechain, isMeta, isCompactSummary, promptSource, origin } = record;
  const { content } = fields(record.message);
  if (type === "attachment") return isStopFeedback(fields(record.attachment)) ? [change] : [];
  if (type === "assistant") {
    const calls = listOf(content).filter((block) => block.type === "tool_use");
    return [
      ...said("reply", content),
      ...calls.flatMap(({ name, input }) => called(tools, name, fields(input).command)),
    ];
  }
  if (type !== "user" || listOf(content).some((block) => block.type === "tool_result")) return [];
  const texts = textsOf(content);
  if (texts.some((text) => text.startsWith("Stop hook feedback:"))) return [change];
  const isHuman = !isSidechain && !isMeta && !isCompactSummary && (fields(origin).kind ?? "human") === "human";
  const isTyped = promptSource === "typed" || (promptSource !== "system" && !texts.every((text) => ownNote.test(text)));
  return isHuman && isTyped ? said("prompt", content) : [];
}

const endedTask = /^(?:completed|failed|killed|stopped|cancelled)$/;

function runningTasks({ background_tasks: tasks }: Fields): string[] {
  return (Array.isArray(tasks) ? tasks.map(fields) : [])
    .filter(({ status }) => !endedTask.test(string(status) ?? ""))
    .map(({ type }) => string(type) ?? "unknown");
}

/** What an agent calls the events and its tools. */
export interface Names {
  start: string;
  afterTool: string[];
  stop: string;
  tools: Tools;
}

export const names: Names = {
  start: "UserPromptSubmit",
  afterTool: ["PostToolUse", "PostToolUseFailure"],
  stop: "Stop",
  tools,
};

/** Reads Claude Code's fields. Most agents have copied them, and differ only in the names. */
export function readClaudeFields(payload: Fields, eventNames = names): StartEvent | EditEvent | StopEvent | undefined {
  const { hook_event_name: name, last_assistant_message: message } = payload;
  if (name === undefined) throw new Error("The payload names no event.");
  const isAfterTool = eventNames.afterTool.some((each) => each === name);
  const isOfTurn = (name === eventNames.start || name === eventNames.stop) && !payload.agent_id;
  if (!isAfterTool && !isOfTurn) return undefined;

  const transcript = string(payload.transcript_path) || undefined;
  const session = string(payload.session_id) || transcript;
  if (!session) throw new Error("The payload names no session.");

  const prompt = string(payload.prompt);
  const common = { session, cwd: string(payload.cwd) || process.cwd(), promptId: string(payload.prompt_id) };
  if (isAfterTool) {
    const [sign] = called(eventNames.tools, payload.tool_name, fields(payload.tool_input).command);
    return sign && { kind: "edit", ...common, ...(sign.kind === "command" && { command: sign.text }) };
  }
  if (name === eventNames.start) return { kind: "start", ...common, name: eventNames.start, prompt: prompt ?? "" };
  return {
    kind: "stop",
    ...common,
    transcript,
    prompt,
    message: message === null ? "" : string(message),
    at: time(payload.timestamp),
    running: runningTasks(payload),
  };
}

/** The answer that the docs describe, which most agents understand. */
export const documentedAnswer = ({ bounce, notice, context }: Decision, event: StartEvent | StopEvent): Fields => ({
  ...(bounce && { decision: "block", reason: bounce }),
  systemMessage: notice || undefined,
  ...(context &&
    event.kind === "start" && { hookSpecificOutput: { hookEventName: event.name, additionalContext: context } }),
});

/** Claude Code's payloads are also the documented form, which any other tool may use. */
export const claude: AgentAdapter = {
  name: "claude",
  format: "claude-code",
  showsNotices: true,
  read(payload) {
    const event = readClaudeFields(payload);
    // Other agents that run Claude Code's hooks would wait for one that is meant for the background.
    if (event?.kind !== "stop" || !("background_tasks" in payload)) return event;
    // Releases before 2.1.163 drop feedback. The payload has no version, but only later ones have both these fields.
    return { ...event, canBeWoken: true, takesFeedback: "session_crons" in payload && "prompt_id" in payload };
  },
  signsIn,
  answer(decision, event) {
    const { bounce, ...rest } = decision;
    if (!bounce || event.kind !== "stop" || !event.takesFeedback) return documentedAnswer(decision, event);
    const hookSpecificOutput = { hookEventName: names.stop, additionalContext: bounce };
    return { ...documentedAnswer(rest, event), hookSpecificOutput };
  },
};
