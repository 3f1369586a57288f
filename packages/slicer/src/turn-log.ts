import { isoTime } from "./json.ts";
import type { CommandEvent, EditEvent, FileChange, MessageEvent, ToolEvent, Turn, TurnEvent } from "./model.ts";
import type { CallEvent, CommandDetails, TurnDetails, TurnWriter } from "./writer.ts";

/** A turn stays open while this many more begin, because a background command's exit code can come that late. */
const LATE_TURNS = 2;

interface OpenTurn {
  turn: Turn;
  calls: Map<string, CallEvent>;
  /** False for work that precedes the first prompt read. */
  prompted: boolean;
  /** Calls that follow the last message do not make it any less final. */
  answersFirst?: boolean;
}

export interface LogOptions {
  bouncePrefixes: readonly string[];
  readOnlyTools: readonly string[] | undefined;
  /** Reading starts in mid-file, so whatever precedes the first prompt is the end of a turn that was not read. */
  partial: boolean;
}

/** Collects what a format writes into turns. */
export class TurnLog implements TurnWriter {
  readonly #options: LogOptions;
  /** The logs of subagents share this position and time with their parent's. */
  #cursor: { offset: number; at?: string } = { offset: 0 };
  #open: OpenTurn[] = [];
  #finished: Turn[] = [];
  #subagents: WeakMap<ToolEvent, TurnLog> | undefined;
  #nested = false;
  #opensWithGap = false;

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
  }

  message(role: MessageEvent["role"], text: string): MessageEvent | undefined {
    if (!/\S/.test(text)) return undefined;
    return this.#add({ type: "message", role, text, position: this.#position(), at: this.#cursor.at });
  }

  answersFirst(): void {
    this.#current().answersFirst = true;
  }

  command(command: string, details?: CommandDetails): CommandEvent {
    const start = { position: this.#position(), at: this.#cursor.at };
    const event: CommandEvent = { type: "command", command, output: "", exitCode: null, ...start, ...details };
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
    if (typeof id === "string") this.#current().calls.set(id, event);
  }

  recall(id: unknown): CallEvent | undefined {
    if (typeof id !== "string") return undefined;
    return this.#open.findLast(({ calls }) => calls.has(id))?.calls.get(id);
  }

  touch(answered?: CallEvent): void {
    if (answered && answered.type !== "edit" && this.#cursor.at) answered.endedAt = this.#cursor.at;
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
    return log;
  }

  /** Notes that a record was skipped at this point. */
  gap(): void {
    const open = this.#open.at(-1);
    if (open) open.turn.damaged = true;
    else this.#opensWithGap = true;
  }

  /** Hands over the turns that can no longer change. */
  take(): Turn[] {
    return this.#finished.splice(0);
  }

  /** Finishes the turns that are still open, and hands them over. */
  end(): Turn[] {
    for (const open of this.#open.splice(0)) this.#finish(open);
    return this.take();
  }

  #position() {
    return { offset: this.#cursor.offset };
  }

  #current(): OpenTurn {
    return this.#open.at(-1) ?? this.#begin("", {}, false);
  }

  #begin(prompt: string, details: TurnDetails, prompted: boolean): OpenTurn {
    const { at } = this.#cursor;
    const turn: Turn = {
      id: details.id,
      ...(details.lastingId && { lastingId: details.lastingId }),
      sessionId: details.sessionId,
      prompt,
      finalMessage: "",
      events: [],
      model: details.model,
      cwd: details.cwd,
      startedAt: at,
      endedAt: at,
      interrupted: false,
      position: this.#position(),
    };
    // The lost record may have been this turn's prompt.
    if (!prompted && this.#opensWithGap) turn.damaged = true;
    const open = { turn, calls: new Map(), prompted };
    const oldest = this.#open.length > LATE_TURNS ? this.#open.shift() : undefined;
    if (oldest) this.#finish(oldest);
    this.#open.push(open);
    return open;
  }

  #add<Event extends TurnEvent>(event: Event): Event {
    this.#current().turn.events.push(event);
    this.touch();
    return event;
  }

  #finish({ turn, prompted, answersFirst }: OpenTurn): void {
    if (!prompted && (this.#options.partial || !turn.events.some(isAgentWork))) return;
    const last = turn.events.findLast((event) => (event.type === "message" ? event.role !== "system" : !answersFirst));
    if (last?.type === "message" && last.role === "assistant") turn.finalMessage = last.text;
    this.#finished.push(turn);
  }
}

const isAgentWork = (event: TurnEvent) => event.type !== "message" || event.role === "assistant";
