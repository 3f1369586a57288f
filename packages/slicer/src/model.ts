/** Where a record starts in its file. */
export interface Position {
  /** In bytes. */
  offset: number;
}

interface EventBase {
  position: Position;
  /** When it began, in ISO 8601. */
  at?: string;
  /** When a call's result came, where the transcript says so. */
  endedAt?: string;
}

export interface MessageEvent extends EventBase {
  type: "message";
  /** `hook` is a bounce; `system` is a notification or other text that no person typed. */
  role: "assistant" | "user" | "hook" | "system";
  text: string;
  /** What the notice says that the agent's program did by itself, with no tool call: Aider's edits and commits. */
  reports?: EditEvent | CommandEvent;
}

export interface CommandEvent extends EventBase {
  type: "command";
  /** The shell text, as the agent wrote it. */
  command: string;
  /** The folder in which the command started. */
  cwd?: string;
  output: string;
  /** `null` when the transcript does not say. It is never assumed to be 0. */
  exitCode: number | null;
  /** The file in which the agent's program kept an output that was too long for the transcript. */
  outputFile?: string;
  /** The agent kept only part of the output. */
  truncated?: boolean;
  /** The agent went on while it ran, so later events may have overlapped with it. */
  background?: boolean;
  /** It was refused, interrupted or killed, so its exit code says nothing about its work. */
  stopped?: boolean;
  /** It ran inside the agent's own sandbox, where the transcript says so. */
  sandboxed?: boolean;
}

export interface FileChange {
  /** As recorded: absolute, or relative to the turn's folder. */
  path: string;
  /** `write` replaces the whole file where the transcript does not say whether it existed. */
  change: "create" | "update" | "write" | "delete";
  /** The text that the edit put in, and the text that this replaced, where the transcript shows both. */
  text?: { added: string; removed: string };
}

export interface EditEvent extends EventBase {
  type: "edit";
  /** A rename is a `delete` and a `create`. */
  files: FileChange[];
  /** `unknown` when no result was recorded. */
  status: "applied" | "failed" | "unknown";
}

export interface ToolEvent extends EventBase {
  type: "tool";
  name: string;
  input: unknown;
  output?: string;
  failed?: boolean;
  /** Its format knows that this tool changes no file of the project. Without this, it may have changed any. */
  readOnly?: boolean;
  /** Set when the call started a subagent. `events` is absent when the subagent's record cannot be found. */
  subagent?: { id?: string; events?: TurnEvent[] };
}

export type TurnEvent = MessageEvent | CommandEvent | EditEvent | ToolEvent;

/** One real user prompt and all that the agent did and said in answer, bounces included. */
export interface Turn {
  /** The agent's own id for the prompt or turn, as its hooks report it. */
  id?: string;
  /** The id, where a fork of the session keeps it but gives the turn new times. */
  lastingId?: string;
  sessionId?: string;
  prompt: string;
  /** What the agent said last, after its last tool call and its last bounce. Empty when it said nothing there. */
  finalMessage: string;
  /** In the order in which they began. */
  events: TurnEvent[];
  model?: string;
  /** The folder in which the turn began. */
  cwd?: string;
  startedAt?: string;
  endedAt?: string;
  interrupted: boolean;
  /** A record within it had to be skipped, so its events may not be all that happened. */
  damaged?: boolean;
  position: Position;
}
