import { type Decision, type EditEvent, holdsBounce, type StartEvent, type StopEvent } from "../event.ts";
import { type Fields, isFields } from "../json.ts";
import type { AgentAdapter } from "./adapter.ts";
import { claude, documentedAnswer } from "./claude.ts";
import { codex } from "./codex.ts";
import { copilot } from "./copilot.ts";
import { cursor } from "./cursor.ts";
import { droid } from "./droid.ts";
import { gemini } from "./gemini.ts";
import { goose } from "./goose.ts";
import { opencode } from "./opencode.ts";
import { pi } from "./pi.ts";
import { qwen } from "./qwen.ts";
import { vscode } from "./vscode.ts";

/** The first that recognises a payload reads it, so those that take less for a sign come later. */
export const adapters: readonly AgentAdapter[] = [
  ...[claude, opencode, pi, cursor, gemini, codex],
  ...[droid, goose, qwen, vscode, copilot],
];

const registered: AgentAdapter[] = [];

/** Adds an agent for this process. It reads every payload for which the caller names it. */
export function registerAgent(adapter: AgentAdapter): void {
  registered.push(adapter);
}

/** Finds an agent by either of its names, such as `claude` or `claude-code`. */
export const agentNamed = (name: string | undefined): AgentAdapter | undefined =>
  [...adapters, ...registered].find((adapter) => adapter.name === name || adapter.format === name);

/** The name is only a hint, since one agent may run the hooks that were installed for another. */
function senderOf(payload: Fields, named: AgentAdapter | undefined): AgentAdapter {
  if (named && registered.includes(named)) return named;
  const recognised = adapters.find((each) => each.recognises?.(payload));
  return recognised ?? (named && (named.copiesClaude || !named.recognises) ? named : claude);
}

/** Agents submit these prompts to themselves in the middle of a turn. */
const notification = /^\s*<(?:task-notification|system[_-]notification)>/;

/**
 * Reads a hook's payload, which is parsed JSON. It returns undefined for another event, for a subagent's event and for
 * a prompt that no person wrote. `agent` is the name that the caller gave.
 */
export function readEvent(payload: unknown, agent?: string): StartEvent | EditEvent | StopEvent | undefined {
  if (!isFields(payload)) throw new Error("The payload is not a JSON object.");
  const named = agentNamed(agent);
  const adapter = senderOf(payload, named);
  const event = adapter.read(payload);
  if (!event || event.kind === "edit") return event;
  const sentBy = adapter === claude && named !== claude ? undefined : adapter.name;
  const from = { sentBy, answeredAs: agent && sentBy };
  if (event.kind === "stop") return { ...event, ...from, agent: from.answeredAs ?? agent };
  return holdsBounce(event.prompt) || notification.test(event.prompt) ? undefined : { ...event, ...from };
}

/** The final message, from the payload or the last few records. It is undefined if only a full reading can tell. */
export async function findFinalMessage(stop: StopEvent): Promise<string | undefined> {
  const { transcript } = stop;
  if (stop.message !== undefined || transcript === undefined) return stop.message;
  return agentNamed(stop.sentBy)?.findFinalMessage?.({ ...stop, transcript });
}

/** Whether this part of an answer to the event reaches its reader. What is told only once must not be spent otherwise. */
export function takes(part: "notice" | "context", { kind, answeredAs }: StartEvent | StopEvent): boolean {
  const { showsNotices = true, ignoresAtStart = [] } = agentNamed(answeredAs) ?? {};
  if (kind === "stop") return part === "notice" && showsNotices;
  return !ignoresAtStart.includes(part) && (part === "context" || showsNotices);
}

/** The text to print on stdout for the agent, which is empty if there is nothing to say. */
export function answerTo(event: StartEvent | EditEvent | StopEvent, decision: Decision): string {
  if (event.kind === "edit" || !(decision.bounce || decision.notice || decision.context)) return "";
  const answer = agentNamed(event.answeredAs)?.answer(decision, event) ?? documentedAnswer(decision, event);
  const lines = [answer].flat().map((line) => `${JSON.stringify(line)}\n`);
  return lines.filter((line) => line !== "{}\n").join("");
}
