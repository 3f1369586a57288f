/** What the front process, which faces the agent, and the worker, which may hang or crash, say to each other. */

interface AgentEvent {
  session: string;
  cwd: string;
  /** The agent's id for the prompt or turn. */
  promptId?: string;
  prompt?: string;
}

export interface StartEvent extends AgentEvent {
  kind: "start";
  /** The agent's name for the event, which an answer must repeat. Copilot gives none. */
  name?: string;
  prompt: string;
}

export interface StopEvent extends AgentEvent {
  kind: "stop";
  /** From `--agent`. It names the agent only where no transcript does. */
  agent?: string;
  transcript?: string;
  /** The agent's final message. */
  message?: string;
  /** All that the agent said in the turn, which ends with the final message. */
  response?: string;
  /** When the agent stopped, in milliseconds. */
  at?: number;
  /** The kinds of the background tasks that still run, such as `shell`. */
  running: string[];
}

export interface CommitEvent {
  kind: "commit";
  cwd: string;
  message: string;
}

/** No payload has come yet, and the front asks how long it may go on waiting. */
export interface StalledEvent {
  kind: "stalled";
  cwd: string;
}

export type HookEvent = StartEvent | StopEvent | CommitEvent | StalledEvent;

export interface Job<Event = HookEvent> {
  event: Event;
  /** When the hook was started, in milliseconds. The budget counts from here. */
  since: number;
}

export interface Answer {
  stdout?: string;
  stderr?: string;
  exitCode?: number;
  /** Files to create once the answer is out, so that what it tells is not told again. */
  receipts?: string[];
}

export type Reply = { budgetMs: number } | { answer: Answer };

/** Some agents join the reasons of several hooks, so ours may begin on any line. */
export const holdsBounce = (text: string): boolean => /^(?:Stop hook feedback:)?[ \t]*\[crossexamine\]/m.test(text);
