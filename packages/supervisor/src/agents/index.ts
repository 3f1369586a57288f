import { type Decision, type EditEvent, holdsBounce, type StartEvent, type StopEvent } from "../event.ts";
import { isFields } from "../json.ts";
import type { AgentAdapter } from "./adapter.ts";
import { claude } from "./claude.ts";
import { codex } from "./codex.ts";
import { copilot } from "./copilot.ts";
import { gemini } from "./gemini.ts";
import { opencode } from "./opencode.ts";

export const adapters: readonly AgentAdapter[] = [claude, gemini, copilot, codex, opencode];

/** Finds an agent by either of its names, such as `claude` or `claude-code`. */
export const agentNamed = (name: string | undefined): AgentAdapter | undefined =>
  adapters.find((adapter) => adapter.name === name || adapter.format === name);

/** Agents submit these prompts to themselves in the middle of a turn. */
const notification = /^\s*<(?:task-notification|system[_-]notification)>/;

/**
 * Reads a hook's payload, which is parsed JSON. It returns undefined for another event, for a subagent's event and for
 * a prompt that no person wrote. `agent` is only a hint, since one agent may run the hooks installed for another.
 */
export function readEvent(payload: unknown, agent?: string): StartEvent | EditEvent | StopEvent | undefined {
  if (!isFields(payload)) throw new Error("The payload is not a JSON object.");
  const named = agentNamed(agent);
  const adapter = adapters.find((each) => each.recognises?.(payload)) ?? (named && !named.recognises ? named : claude);
  const event = adapter.read(payload);
  if (!event) return undefined;
  const answeredAs = agent === undefined ? undefined : adapter.name;
  if (event.kind === "stop") return { ...event, answeredAs, agent };
  if (event.kind === "edit") return event;
  return holdsBounce(event.prompt) || notification.test(event.prompt) ? undefined : { ...event, answeredAs };
}

/**
 * The final message, from the payload or the last few records. It is undefined if only a full reading of the transcript
 * can tell. Every adapter is asked, because an agent that runs another's hook sends that other's kind of payload.
 */
export async function findFinalMessage(stop: StopEvent): Promise<string | undefined> {
  const { transcript } = stop;
  if (stop.message !== undefined || transcript === undefined) return stop.message;
  for (const adapter of adapters) {
    const message = await adapter.findFinalMessage?.({ ...stop, transcript });
    if (message !== undefined) return message;
  }
  return undefined;
}

/** The text to print on stdout for the agent, which is empty if there is nothing to say. */
export function answerTo(event: StartEvent | EditEvent | StopEvent, decision: Decision): string {
  if (event.kind === "edit") return "";
  const json = JSON.stringify((agentNamed(event.answeredAs) ?? claude).answer(decision, event));
  return json === "{}" ? "" : `${json}\n`;
}
