import { type Fields, fields, objects, string } from "../../json.ts";
import type { ToolEvent } from "../../model.ts";
import type { CallEvent, TurnDetails, TurnWriter } from "../../writer.ts";
import { stop } from "../shared.ts";
import { startCall } from "./calls.ts";

/** `success` says only that the tool did not throw. Of the tools that edit, only `create_file` throws when it fails. */
function settleCall(call: CallEvent, { success, result }: Fields, name: unknown): void {
  const failed = success === false;
  const text = string(fields(result).content);
  if (call.type === "command") {
    call.output = text ?? "";
    if (failed) stop(call);
  } else if (call.type === "edit") {
    if (failed || name === "create_file") call.status = failed ? "failed" : "applied";
  } else {
    call.output = text;
    call.failed = failed;
  }
}

function isTaskOf({ input }: ToolEvent, text: string): boolean {
  const task = string(fields(input).prompt ?? fields(input).query);
  return task !== undefined && text.includes(task);
}

/** A subagent's records are not marked. They lie between a message that holds its task and the result of its call. */
export class TranscriptReader {
  readonly #writer: TurnWriter;
  readonly #details: TurnDetails;
  readonly #calls = new Map<unknown, { call: CallEvent; name: unknown }>();
  /** The calls of subagents that have no result yet, and those among them that have begun work. */
  readonly #waiting = new Set<ToolEvent>();
  #working: ToolEvent[] = [];

  constructor(writer: TurnWriter, details: TurnDetails) {
    this.#writer = writer;
    this.#details = details;
  }

  read({ type, timestamp, data: recorded }: Fields): void {
    const data = fields(recorded);
    this.#writer.time(timestamp);
    if (type === "user.message") this.#userMessage(string(data.content) ?? "");
    else if (type === "assistant.message") this.#reply(data);
    else if (type === "tool.execution_start") this.#start(data.toolCallId, data.toolName, data.arguments);
    else if (type === "tool.execution_complete") this.#complete(data);
  }

  get #speaker(): TurnWriter {
    const call = this.#working.at(-1);
    return call ? this.#writer.subagent(call) : this.#writer;
  }

  #userMessage(text: string): void {
    const call = [...this.#waiting].find((waiting) => isTaskOf(waiting, text));
    if (call) {
      this.#working.push(call);
      return;
    }
    this.#calls.clear();
    this.#waiting.clear();
    this.#working = [];
    this.#writer.prompt(text, this.#details);
  }

  /** Turns from before the transcript began are copied in with their requests alone. */
  #reply({ content, toolRequests }: Fields): void {
    const speaker = this.#speaker;
    speaker.describe(this.#details);
    speaker.message("assistant", string(content) ?? "");
    for (const request of objects(toolRequests)) this.#start(request.toolCallId, request.name, request.arguments);
  }

  #start(id: unknown, name: unknown, input: unknown): void {
    if (this.#calls.has(id)) return;
    const call = startCall(name, input, this.#speaker);
    this.#calls.set(id, { call, name });
    if (call.type === "tool" && call.subagent) this.#waiting.add(call);
  }

  #complete(data: Fields): void {
    const { call, name } = this.#calls.get(data.toolCallId) ?? {};
    if (!call) return;
    this.#calls.delete(data.toolCallId);
    if (call.type === "tool" && this.#waiting.delete(call)) this.#working = this.#working.filter((one) => one !== call);
    settleCall(call, data, name);
    this.#writer.touch(call);
  }
}
