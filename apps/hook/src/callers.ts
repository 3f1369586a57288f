// `cx hook` has three callers. Each sends its event in its own way, and wants its own kind of output.

import { readFileSync } from "node:fs";
import type * as Supervisor from "@crossexamine/supervisor";
import {
  agentNamed,
  answerTo,
  type CommitEvent,
  type Decision,
  type EditEvent,
  mayHavePlugins,
  readEvent,
  registerAgent,
  type StartEvent,
  type StopEvent,
  screenEvent,
  takes,
} from "@crossexamine/supervisor/events";
import type * as Plugins from "@crossexamine/supervisor/plugins";
import type { WorkerEvent } from "./job.ts";

/** What the main process offers to a caller. The last two are too costly to load at every stop. */
export interface Hook {
  startedAt: number;
  readPayload(): Promise<unknown>;
  inWorker(event: WorkerEvent): Promise<Decision>;
  supervisor(): Pick<typeof Supervisor, "keepAndTell" | "keepFault" | "listenForLateBreak" | "noteEdit">;
  plugins(): Pick<typeof Plugins, "userAgent">;
}

export interface Output {
  stdout?: string;
  stderr?: string;
  exitCode?: number;
}

/** Where `event` is optional, it is absent if it could not be read. */
export interface Caller<Event> {
  /** Resolves to undefined for an event that is of no concern. */
  read(): Promise<Event | undefined>;
  decide(event: Event): Promise<Decision>;
  showsNotices(event?: Event): boolean;
  output(decision: Decision, event?: Event): Output;
}

async function screenAndRun(event: StartEvent | EditEvent | StopEvent | CommitEvent, hook: Hook): Promise<Decision> {
  const screened = await screenEvent(event);
  if (!screened) return {};
  const isFollowed = screened.kind === "edit" && !(await hook.supervisor().noteEdit(screened, hook.startedAt));
  return isFollowed ? {} : hook.inWorker(screened);
}

/** An agent waits for the answer on stdout. `name` is the one that it gave, if any. */
export function agentCaller(name: string | undefined, hook: Hook): Caller<StartEvent | EditEvent | StopEvent> {
  const unreadStop: StopEvent = { kind: "stop", session: "", cwd: process.cwd(), running: [], answeredAs: name };
  return {
    async read() {
      const payload = await hook.readPayload();
      // Only a name that is not built in pays for loading the user's plugins.
      const fromPlugin = name && !agentNamed(name) && mayHavePlugins() && (await hook.plugins().userAgent(name));
      if (fromPlugin) registerAgent(fromPlugin);
      return readEvent(payload, name);
    },
    decide: (event) => screenAndRun(event, hook),
    // If neither a payload nor a name says who is listening, it may be no agent at all.
    showsNotices: (event = name ? unreadStop : undefined) =>
      event !== undefined && event.kind !== "edit" && takes("notice", event),
    output: (decision, event = unreadStop) => ({ stdout: answerTo(event, decision) }),
  };
}

/** An agent runs this beside the hook of a stop without waiting, and is woken by a bounce in plain text. */
export const wakeCaller = (name: string | undefined, hook: Hook): Caller<StopEvent> => ({
  async read() {
    const event = readEvent(await hook.readPayload(), name);
    return event?.kind === "stop" && event.canBeWoken ? event : undefined;
  },
  async decide(stop) {
    const isExamined = (await screenEvent(stop)) !== undefined;
    return isExamined ? hook.supervisor().listenForLateBreak({ ...stop, kind: "wake" }) : {};
  },
  showsNotices: () => false,
  output: ({ bounce }) => ({ stdout: bounce }),
});

/** Git shows stderr to the user, and takes exit code 1 to stop the commit. */
export const gitCaller = (messageFile: string, hook: Hook): Caller<CommitEvent> => ({
  // The file is not decoded strictly, because git appends a diff to it that may be in any encoding.
  read: async () => ({ kind: "commit", cwd: process.cwd(), message: readFileSync(messageFile, "utf8") }),
  decide: (event) => screenAndRun(event, hook),
  showsNotices: (event) => event !== undefined,
  output: ({ bounce, notice }) => ({ stderr: (bounce || notice) && `${bounce || notice}\n`, exitCode: bounce ? 1 : 0 }),
});
