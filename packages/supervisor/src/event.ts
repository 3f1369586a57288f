interface AgentEvent {
  session: string;
  cwd: string;
  /** The agent's id for the prompt or turn. */
  promptId?: string;
  prompt?: string;
  /** The name of the adapter that words the answer. Without it, the answer has the documented form. */
  answeredAs?: string;
  /** The name of the adapter that read the payload, unless that was read as the documented form. */
  sentBy?: string;
}

/** The user has sent a prompt, and the agent has not begun to work on it. */
export interface StartEvent extends AgentEvent {
  kind: "start";
  /** The agent's own name for the event, which some agents want repeated in the answer. */
  name?: string;
  /** Empty if the agent does not tell it. */
  prompt: string;
  /** The other folders that the agent has open, and may work in. */
  otherFolders?: string[];
}

/** The agent wants to end its turn. */
export interface StopEvent extends AgentEvent {
  kind: "stop";
  /** The agent that called, if the caller named one. It labels the Cases only if there is no transcript. */
  agent?: string;
  /** The path of the transcript. */
  transcript?: string;
  /** The agent's final message. */
  message?: string;
  /** All that the agent said in the turn, which ends with the final message. */
  response?: string;
  /** The end of the transcript shows that the turn changed no file. */
  onlyRead?: boolean;
  /** When the agent stopped, in milliseconds since 1970. */
  at?: number;
  /** The kinds of the background tasks that still run, such as `shell`. */
  running: string[];
  /** The agent can also run a hook in the background, whose answer wakes it. */
  canBeWoken?: boolean;
  /** The agent can be sent back with feedback, which it does not show as an error. */
  takesFeedback?: boolean;
}

/** The agent has used a tool that may have changed a file. */
export interface EditEvent extends AgentEvent {
  kind: "edit";
  /** The command line, if the tool is the shell. */
  command?: string;
}

/** The agent has stopped, and this caller can wake it later. */
export interface WakeEvent extends AgentEvent {
  kind: "wake";
}

/** Git is about to commit the staged files with this message. */
export interface CommitEvent {
  kind: "commit";
  cwd: string;
  message: string;
}

export type HookEvent = StartEvent | EditEvent | StopEvent | WakeEvent | CommitEvent;

/** What a hook should do about an event. An empty decision lets it pass in silence. */
export interface Decision {
  /** The evidence with which the agent is sent back to work, or the commit is stopped. */
  bounce?: string;
  /** What the user is told. */
  notice?: string;
  /** What the agent is told together with the user's prompt. */
  context?: string;
  /** The files that `markDelivered` creates, so that late results are not told again. */
  deliveryMarks?: string[];
}

/** Some agents join the reasons of several hooks, so ours may begin on any line. */
export const holdsBounce = (text: string): boolean => /^(?:Stop hook feedback:)?[ \t]*\[crossexamine\]/m.test(text);
