import type {
  CommandEvent,
  Contents,
  EditEvent,
  Extra,
  FileChange,
  MessageEvent,
  ToolEvent,
  Turn,
  Usage,
} from "./model.ts";

export type CallEvent = CommandEvent | EditEvent | ToolEvent;
export type TurnDetails = Pick<
  Turn,
  "id" | "lastingId" | "sessionId" | "model" | "cwd" | "branch" | "agentVersion" | "rewound" | "inherited"
>;
/** Values as the agent recorded them. One of the wrong type counts as missing. */
export type Recorded<Shape> = { [Name in keyof Shape]?: unknown };
/** `status` may be any of the usual spellings, such as `done` or `in-progress`. */
export type RecordedTodo = { id?: unknown; text?: unknown; status?: unknown };
export type CommandDetails = Partial<Omit<CommandEvent, "type" | "position" | "command">>;

/**
 * What a format writes to. It keeps positions and times, and works out the final message.
 * The events that it returns stay open: set their results on them when those arrive.
 */
export interface TurnWriter {
  /** Sets the time of what follows, as ISO 8601 text or milliseconds since 1970. */
  time(value: unknown): void;
  /** Sets the position of what follows. Only `document` formats need to. */
  seek(offset: number): void;
  /** Begins a turn, unless the text opens with a bounce prefix: then it is a `hook` message in the current one. */
  prompt(text: string, details?: TurnDetails): Pick<Turn, "prompt"> | undefined;
  /** Whether `prompt` would take this text for a bounce. */
  isBounce(text: string): boolean;
  /** Fills in details of the current turn that are still unknown. */
  describe(details: TurnDetails): void;
  /** Blank text is dropped. */
  message(role: MessageEvent["role"], text: string): MessageEvent | undefined;
  /** Says that in this turn the agent answers first and acts afterwards, so calls may follow its final message. */
  answersFirst(): void;
  /** Its exit code is unknown until it is set. Given an earlier `at`, it goes before the events that began later. */
  command(command: string, details?: CommandDetails): CommandEvent;
  /** Its status is unknown until it is set. */
  edit(files: FileChange[]): EditEvent;
  /** It is marked `readOnly` if the format's `readOnlyTools` has this name. */
  tool(name: string, input: unknown): ToolEvent;
  /** Files an event under an id. It may have several. */
  remember(id: unknown, event: CallEvent): void;
  /** The event filed under that id in this turn or the two before it. */
  recall(id: unknown): CallEvent | undefined;
  /** Notes that the turn was still going on at the current time. Adding an event does so too. A call that is given ends then. */
  touch(answered?: CallEvent): void;
  interrupt(): void;
  /** A writer for a subagent whose records are in the same file. Its events go under that call. */
  subagent(call: ToolEvent): TurnWriter;
  /** Says that the user took back the last `count` turns that still stood. A line format also needs `rewindMark`. */
  rewind(count: number): void;

  /** Says that this record builds on earlier turns. If reading began near the end, it begins again at the start. */
  needsEarlier(): void;

  /** Whether the caller asked for this. The methods below do nothing otherwise, so ask before any costly work. */
  wants(extra: Extra): boolean;
  /** Adds one request's tokens. Reports with the same `requestId` count once, at their highest. */
  usage(tokens: Recorded<Usage>, requestId?: unknown): void;
  /** Adds tokens that are recorded only for the whole session. They are given to its last turn. */
  sessionUsage(tokens: Recorded<Usage>): void;
  /** Says what an edit changed in one of its files. */
  contents(file: FileChange | undefined, contents: Recorded<Contents>): void;
  /** Replaces the to-do list. */
  todos(list: readonly RecordedTodo[]): void;
  /** Adds or changes the item of the to-do list that has this id. The status `deleted` removes it. */
  todo(item: RecordedTodo): void;
  /** Takes the time from a call until now for its duration. Unlike `touch(call)`, it sets no `endedAt`. */
  answered(call: CallEvent): void;
  /** Gives the agent's own measure of a call, which outranks the time that `touch(call)` works out. */
  took(call: CallEvent, milliseconds: unknown): void;
}
