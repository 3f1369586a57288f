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

/** The facts that are read only for a caller who asks for them. */
export type Extra = "usage" | "contents" | "todos" | "durations";

/** Tokens that one model used. `input`, `cacheRead`, `cacheWrite` and `output` do not overlap, so they add up. */
export interface Usage {
  model?: string;
  /** Input that was neither read from the cache nor written to it. */
  input: number;
  cacheRead: number;
  cacheWrite: number;
  output: number;
  /** The part of `output` that was reasoning, where the transcript says so. */
  reasoning?: number;
  /** In US dollars, where the agent recorded it. It is never worked out from a price list. */
  cost?: number;
}

export interface Todo {
  text: string;
  status: "pending" | "in_progress" | "completed" | "cancelled";
}

interface CallBase extends EventBase {
  /** With `durations`: the agent's own measure of the call, or else the time from the call to its result. */
  durationMs?: number;
}

export interface MessageEvent extends EventBase {
  type: "message";
  /** `hook` is a bounce; `system` is a notification or other text that no person typed. */
  role: "assistant" | "user" | "hook" | "system";
  text: string;
  /** What the notice says that the agent's program did by itself, with no tool call: Aider's edits and commits. */
  reports?: EditEvent | CommandEvent;
}

export interface CommandEvent extends CallBase {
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

/** With `contents`: what an edit changed in one file, in each form that the transcript has. */
export interface Contents {
  /** The hunks of a unified diff. Those of a patch that a model wrote may lack line numbers. */
  patch?: string;
  /** Each piece of text that was looked for, and what took its place. */
  replacements?: { old: string; new: string }[];
  /** The whole text that was written. */
  content?: string;
}

export interface FileChange extends Contents {
  /** As recorded: absolute, or relative to the turn's folder. */
  path: string;
  /** `write` replaces the whole file where the transcript does not say whether it existed. */
  change: "create" | "update" | "write" | "delete";
  /** The text that the edit put in, and the text that this replaced, where the transcript shows both. */
  text?: { added: string; removed: string };
}

export interface EditEvent extends CallBase {
  type: "edit";
  /** A rename is a `delete` and a `create`. */
  files: FileChange[];
  /** `unknown` when no result was recorded. */
  status: "applied" | "failed" | "unknown";
}

export interface ToolEvent extends CallBase {
  type: "tool";
  name: string;
  input: unknown;
  output?: string;
  /** These three mean what they do for a command. */
  background?: boolean;
  outputFile?: string;
  truncated?: boolean;
  failed?: boolean;
  /** Its format knows that this tool changes no file of the project. Without this, it may have changed any. */
  readOnly?: boolean;
  /** Set when the call started a subagent. `events` is absent when the subagent's record cannot be found. */
  subagent?: Subagent;
}

export interface Subagent {
  id?: string;
  events?: TurnEvent[];
  /** With `usage`: its own tokens, by model. They are not part of the turn's. */
  usage?: Usage[];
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
  /** The git branch on which the turn began. */
  branch?: string;
  /** The version of the agent's program. */
  agentVersion?: string;
  startedAt?: string;
  endedAt?: string;
  interrupted: boolean;
  /** The user went back to before this turn, so it is no longer part of the conversation. Its edits may remain. */
  rewound?: boolean;
  /** It was copied from the session that this one forked or resumed. */
  inherited?: boolean;
  /** With `usage`: the main agent's tokens, by model. Absent where none are recorded. */
  usage?: Usage[];
  /** With `todos`: the agent's to-do list as the turn left it, if the turn changed it. */
  todos?: Todo[];
  /** A record within it had to be skipped, so its events may not be all that happened. */
  damaged?: boolean;
  position: Position;
}

/** What a list of sessions shows of one. */
export interface SessionDetails {
  id?: string;
  /** The name that the user or the agent gave it, or else the opening of its first prompt. */
  title?: string;
  /** The folder in which it began. */
  cwd?: string;
  /** In ISO 8601. */
  startedAt?: string;
}
