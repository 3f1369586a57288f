import { InputError } from "@crossexamine/core";
import type { Format } from "@crossexamine/slicer";

import type { AgentAdapter } from "../agents/adapter.ts";
import { documentedAnswer } from "../agents/claude.ts";
import { agentNamed, registerAgent } from "../agents/index.ts";
import type { EditEvent, StartEvent, StopEvent } from "../event.ts";
import { type Fields, fields, string } from "../json.ts";
import { userFormats } from "./formats.ts";

/** How an agent from outside calls the hook, and how it wants to be answered. */
export interface AgentHook
  extends Partial<Pick<AgentAdapter, "answer" | "showsNotices" | "ignoresAtStart" | "signsIn">> {
  /** Returns undefined for any event but an edit, or the start or end of the main agent's turn. */
  read(payload: Fields): StartEvent | EditEvent | (Omit<StopEvent, "running"> & { running?: string[] }) | undefined;
}

/** A whole agent in one object: its transcript format, and its hook. */
export type AgentPlugin = Format & { hook: AgentHook };

/** Copies the fields that a plugin may set, and returns undefined if one that it must set is missing. */
function asEvent(given: Fields): StartEvent | EditEvent | StopEvent | undefined {
  const text = (key: string) => string(given[key]);
  const [session, cwd, prompt] = [text("session"), text("cwd"), text("prompt")];
  if (!session || !cwd) return undefined;
  const common = { session, cwd, prompt, promptId: text("promptId") };
  if (given.kind === "start") return { ...common, kind: "start", prompt: prompt ?? "", name: text("name") };
  if (given.kind === "edit") return { ...common, kind: "edit", command: text("command") };
  if (given.kind !== "stop") return undefined;
  const running = [given.running ?? []].flat().map(String);
  return { ...common, kind: "stop", transcript: text("transcript"), message: text("message"), running };
}

function adapterOf({ name, hook }: AgentPlugin): AgentAdapter {
  const fault = (what: string) =>
    new InputError(`The plugin "${name}" is faulty: ${what}.`, "Correct its `hook`, as the page on plugins describes.");
  if (typeof hook?.read !== "function") throw fault("its hook has no read method");
  return {
    name,
    format: name,
    showsNotices: hook.showsNotices ?? true,
    ignoresAtStart: hook.ignoresAtStart,
    signsIn: hook.signsIn?.bind(hook),
    answer: hook.answer?.bind(hook) ?? documentedAnswer,
    read(payload) {
      const given = hook.read(payload);
      const event = asEvent(fields(given));
      if (given && !event) throw fault("its hook read an event without a known kind, a session or a cwd");
      return event;
    },
  };
}

/** The agent of this name that a plugin in the user's own settings adds, if there is one. */
export async function userAgent(name: string): Promise<AgentAdapter | undefined> {
  const format = (await userFormats()).find((each) => each.name === name && "hook" in each);
  return format && adapterOf(format as AgentPlugin);
}

/** Makes the agent of this name known to this process. Plugins are loaded only for a name that is not built in. */
export async function registerUserAgent(name: string | undefined): Promise<void> {
  const adapter = name === undefined || agentNamed(name) ? undefined : await userAgent(name);
  if (adapter) registerAgent(adapter);
}
