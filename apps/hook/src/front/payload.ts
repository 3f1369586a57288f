import { holdsBounce, type StartEvent, type StopEvent } from "../job.ts";
import { type Fields, fields, string, time } from "../json.ts";

const eventKinds = new Map<unknown, "start" | "stop">([
  ["UserPromptSubmit", "start"],
  ["BeforeAgent", "start"],
  ["userPromptSubmitted", "start"],
  ["Stop", "stop"],
  ["AfterAgent", "stop"],
  ["agentStop", "stop"],
]);

const notification = /^\s*<(?:task-notification|system[_-]notification)>/;
const endedTask = /^(?:completed|failed|killed|stopped|cancelled)$/;

function kindOf(payload: Fields): "start" | "stop" | undefined {
  if (payload.hook_event_name !== undefined) return eventKinds.get(payload.hook_event_name);
  // Copilot's own payloads do not name their event.
  if ("stopReason" in payload) return "stop";
  if ("prompt" in payload) return "start";
  if ("sessionId" in payload) return undefined;
  throw new Error("The payload names no event.");
}

function runningTasks({ background_tasks: tasks }: Fields): string[] {
  return (Array.isArray(tasks) ? tasks.map(fields) : [])
    .filter(({ status }) => !endedTask.test(string(status) ?? ""))
    .map(({ type }) => string(type) ?? "unknown");
}

/** Undefined for what is none of our business: another event, a subagent's, or a prompt that no person wrote. */
export function readEvent(payload: Fields, agent: string | undefined): StartEvent | StopEvent | undefined {
  const kind = kindOf(payload);
  if (!kind || payload.agent_id || payload.agentId) return undefined;
  const transcript = string(payload.transcript_path ?? payload.transcriptPath) || undefined;
  const session = string(payload.session_id ?? payload.sessionId) || transcript;
  if (!session) throw new Error("The payload names no session.");
  const cwd = string(payload.cwd) || process.cwd();
  const common = { session, cwd, promptId: string(payload.prompt_id ?? payload.turn_id) };

  if (kind === "start") {
    const prompt = string(payload.prompt) ?? "";
    return holdsBounce(prompt) || notification.test(prompt)
      ? undefined
      : { kind, ...common, name: string(payload.hook_event_name), prompt };
  }
  return {
    kind,
    ...common,
    agent,
    transcript,
    prompt: string(payload.prompt),
    message: payload.last_assistant_message === null ? "" : string(payload.last_assistant_message),
    response: string(payload.prompt_response),
    at: time(payload.timestamp),
    running: runningTasks(payload),
  };
}
