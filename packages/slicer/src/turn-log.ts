import { isoTime, objects } from "./json.ts";
import type {
  CommandEvent,
  Contents,
  EditEvent,
  Extra,
  FileChange,
  MessageEvent,
  Subagent,
  ToolEvent,
  Turn,
  TurnEvent,
  Usage,
} from "./model.ts";
import { TodoList } from "./todos.ts";
import { byModel, withReport } from "./usage.ts";
import type { CallEvent, CommandDetails, Recorded, RecordedTodo, TurnDetails, TurnWriter } from "./writer.ts";

/** So many of the last turns can still change, because a background command's exit code can come that late. */
export const OPEN_TURNS = 3;

interface OpenTurn {
  turn: Turn;
  calls?: Map<string, CallEvent>;
  /** False for work that precedes the first prompt read. */
  prompted: boolean;
  /** Calls that follow the last message do not make it any less final. */
  answersFirst?: boolean;
  /** The tokens of each request, by its id. */
  requests?: Map<unknown, Usage>;
  subagents?: Map<ToolEvent, TurnLog>;
}

export interface LogOptions {
  bouncePrefixes: readonly string[];
  readOnlyTools: readonly string[] | undefined;
  /** Reading starts in mid-file, so whatever precedes the first prompt is the end of a turn that was not read. */
  partial: boolean;
  extras: ReadonlySet<Extra>;
}

/** Collects what a format writes into turns. */
export class TurnLog implements TurnWriter {
  readonly #options: LogOptions;
  /** The logs of subagents share this position and time with their parent's. */
  #cursor: { offset: number; at?: string } = { offset: 0 };
  #open: OpenTurn[] = [];
  #latest: OpenTurn | undefined;
  #finished: Turn[] = [];
  #subagents: WeakMap<ToolEvent, TurnLog> | undefined;
  #nested = false;
  #opensWithGap = false;
  readonly #todos = new TodoList();
  readonly #sessionUsage: Recorded<Usage>[] = [];
  /** The offsets of the turns that have not been taken back. */
  readonly #standing: number[] = [];
  /** The offsets of the turns that `rewind` took back, some of which may have been handed over already. */
  readonly rewound = new Set<number>();
  /** What was read builds on records that precede the point at which reading started. */
  lacksEarlier = false;

  constructor(options: LogOptions) {
    this.#options = options;
  }

  time(value: unknown): void {
    this.#cursor.at = isoTime(value);
  }

  seek(offset: number): void {
    this.#cursor.offset = offset;
  }

  isBounce(text: string): boolean {
    const opening = text.trimStart();
    return this.#options.bouncePrefixes.some((prefix) => opening.startsWith(prefix));
  }

  prompt(text: string, details: TurnDetails = {}): Turn | undefined {
    if (this.isBounce(text)) this.message("hook", text);
    else if (!this.#nested) return this.#begin(text, details, true).turn;
    return undefined;
  }

  describe(details: TurnDetails): void {
    const { turn } = this.#current();
    turn.id ??= details.id;
    turn.sessionId ??= details.sessionId;
    turn.model ??= details.model;
    turn.cwd ??= details.cwd;
    turn.branch ??= details.branch;
    turn.agentVersion ??= details.agentVersion;
  }

  message(role: MessageEvent["role"], text: string): MessageEvent | undefined {
    if (!/\S/.test(text)) return undefined;
    return this.#add({ type: "message", role, text, position: this.#position(), at: this.#cursor.at });
  }

  answersFirst(): void {
    this.#current().answersFirst = true;
  }

  command(command: string, details?: CommandDetails): CommandEvent {
    const [position, at] = [this.#position(), this.#cursor.at];
    const event: CommandEvent = { type: "command", command, output: "", exitCode: null, position, at };
    Object.assign(event, details);
    const began = details?.at;
    if (began === undefined) return this.#add(event);
    const { events } = this.#current().turn;
    events.splice(events.findLastIndex(({ at }) => at === undefined || at <= began) + 1, 0, event);
    this.touch();
    return event;
  }

  edit(files: FileChange[]): EditEvent {
    return this.#add({ type: "edit", files, status: "unknown", position: this.#position(), at: this.#cursor.at });
  }

  tool(name: string, input: unknown): ToolEvent {
    const event: ToolEvent = { type: "tool", name, input, position: this.#position(), at: this.#cursor.at };
    if (this.#options.readOnlyTools?.includes(name)) event.readOnly = true;
    return this.#add(event);
  }

  remember(id: unknown, event: CallEvent): void {
    if (typeof id !== "string") return;
    const open = this.#current();
    open.calls ??= new Map();
    open.calls.set(id, event);
  }

  recall(id: unknown): CallEvent | undefined {
    if (typeof id !== "string") return undefined;
    return this.#latest?.calls?.get(id) ?? this.#open.findLast(({ calls }) => calls?.has(id))?.calls?.get(id);
  }

  touch(answered?: CallEvent): void {
    if (answered && answered.type !== "edit" && this.#cursor.at) answered.endedAt = this.#cursor.at;
    if (answered) this.answered(answered);
    const { turn } = this.#current();
    turn.endedAt = this.#cursor.at ?? turn.endedAt;
  }

  interrupt(): void {
    this.#current().turn.interrupted = true;
    this.touch();
  }

  subagent(call: ToolEvent): TurnWriter {
    this.#subagents ??= new WeakMap();
    const known = this.#subagents.get(call);
    if (known) return known;
    const log = new TurnLog(this.#options);
    log.#cursor = this.#cursor;
    log.#nested = true;
    call.subagent = { ...call.subagent, events: log.#current().turn.events };
    this.#subagents.set(call, log);
    const open = this.#current();
    open.subagents = (open.subagents ?? new Map()).set(call, log);
    return log;
  }

  rewind(count: number): void {
    if (count > 0) for (const offset of this.#standing.splice(-count)) this.rewound.add(offset);
  }

  needsEarlier(): void {
    this.lacksEarlier = this.#options.partial;
  }

  wants(extra: Extra): boolean {
    return this.#options.extras.has(extra);
  }

  usage(tokens: Recorded<Usage>, requestId: unknown = Symbol()): void {
    if (!this.wants("usage")) return;
    const open = this.#current();
    open.requests ??= new Map();
    const model = tokens.model ?? open.turn.model;
    open.requests.set(requestId, withReport(open.requests.get(requestId), { ...tokens, model }));
  }

  sessionUsage(tokens: Recorded<Usage>): void {
    this.#sessionUsage.push(tokens);
  }

  contents(file: FileChange | undefined, { patch, replacements, content }: Recorded<Contents>): void {
    if (!file || !this.wants("contents")) return;
    const pairs = objects(replacements).flatMap((pair) =>
      typeof pair.old === "string" && typeof pair.new === "string" ? { old: pair.old, new: pair.new } : [],
    );
    if (typeof patch === "string" && patch !== "") file.patch = patch;
    if (pairs.length > 0) file.replacements = pairs;
    if (typeof content === "string") file.content = content;
  }

  todos(list: readonly RecordedTodo[]): void {
    if (!this.wants("todos")) return;
    this.#todos.replace(list);
    this.#current().turn.todos = this.#todos.items;
  }

  todo(item: RecordedTodo): void {
    if (!this.wants("todos")) return;
    this.needsEarlier();
    this.#todos.change(item);
    this.#current().turn.todos = this.#todos.items;
  }

  answered(call: CallEvent): void {
    if (!this.wants("durations") || call.durationMs !== undefined) return;
    // A call that goes on in the background is answered at once, which says nothing of how long it takes.
    if (call.type !== "edit" && call.background && (call.type === "tool" || call.exitCode === null)) return;
    this.took(call, Date.parse(this.#cursor.at ?? "") - Date.parse(call.at ?? ""));
  }

  took(call: CallEvent, milliseconds: unknown): void {
    const isTime = typeof milliseconds === "number" && milliseconds >= 0 && milliseconds < Infinity;
    if (isTime && this.wants("durations")) call.durationMs = Math.round(milliseconds);
  }

  /** The oldest turn with a prompt that has not been handed over, as far as it has been read. */
  get opening(): Turn | undefined {
    return this.#finished.find(({ prompt }) => prompt) ?? this.#open.find(({ prompted }) => prompted)?.turn;
  }

  /** Notes that a record was skipped at this point. */
  gap(): void {
    if (this.#latest) this.#latest.turn.damaged = true;
    else this.#opensWithGap = true;
  }

  /** Hands over the turns that can no longer change. */
  take(): Turn[] {
    return this.#finished.splice(0);
  }

  /** Finishes the turns that are still open, and hands them over. */
  end(): Turn[] {
    for (const tokens of this.#sessionUsage.splice(0)) this.usage(tokens);
    for (const open of this.#open.splice(0)) this.#finish(open);
    return this.take();
  }

  #position() {
    return { offset: this.#cursor.offset };
  }

  #current(): OpenTurn {
    return this.#latest ?? this.#begin("", {}, false);
  }

  #begin(prompt: string, details: TurnDetails, prompted: boolean): OpenTurn {
    const { at } = this.#cursor;
    const turn: Turn = {
      id: details.id,

      sessionId: details.sessionId,
      prompt,
      finalMessage: "",
      events: [],
      model: details.model,
      cwd: details.cwd,
      branch: details.branch,
      agentVersion: details.agentVersion,
      startedAt: at,
      endedAt: at,
      interrupted: false,
      position: this.#position(),
    };
    if (details.lastingId) turn.lastingId = details.lastingId;
    if (details.rewound) turn.rewound = true;
    else if (prompted) this.#standing.push(turn.position.offset);
    if (details.inherited) turn.inherited = true;
    // The lost record may have been this turn's prompt.
    if (!prompted && this.#opensWithGap) turn.damaged = true;
    const open: OpenTurn = { turn, prompted, calls: undefined };
    const oldest = this.#open.length >= OPEN_TURNS ? this.#open.shift() : undefined;
    if (oldest) this.#finish(oldest);
    this.#open.push(open);
    this.#latest = open;
    return open;
  }

  #add<Event extends TurnEvent>(event: Event): Event {
    const { turn } = this.#current();
    turn.events.push(event);
    turn.endedAt = this.#cursor.at ?? turn.endedAt;
    return event;
  }

  /** Gives the turn or subagent its own tokens, and each subagent under it theirs. */
  #addUpUsage({ requests, subagents }: OpenTurn, owner: Turn | Subagent): void {
    const usage = byModel(requests?.values() ?? []);
    if (usage.length > 0) owner.usage = usage;
    for (const [{ subagent }, log] of subagents ?? []) if (subagent) log.#addUpUsage(log.#current(), subagent);
  }

  #finish(open: OpenTurn): void {
    const { turn, prompted, answersFirst } = open;
    if (this.wants("usage")) this.#addUpUsage(open, turn);
    if (!prompted && (this.#options.partial || !turn.events.some(isAgentWork))) return;
    const last = turn.events.findLast((event) => (event.type === "message" ? event.role !== "system" : !answersFirst));
    if (last?.type === "message" && last.role === "assistant") turn.finalMessage = last.text;
    this.#finished.push(turn);
  }
}

const isAgentWork = (event: TurnEvent) => event.type !== "message" || event.role === "assistant";
