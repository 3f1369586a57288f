import type { Located } from "../../io/document.ts";
import { type Fields, fields, string, textOf } from "../../json.ts";
import type { TurnDetails, TurnWriter } from "../../writer.ts";
import type { TakeSubagent } from "../by-task.ts";
import { apartFromCache } from "../tokens.ts";
import { settleCall, startCall } from "./calls.ts";
import { Terminal } from "./terminal.ts";

export interface Conversation {
  details: TurnDetails;
  /** The tokens of each request, by the id of its response. Those of subagents are among them. */
  requests: Map<unknown, Fields>;
  takeSubagent: TakeSubagent;
}

const BOUNCE = "[Stop hook feedback] ";

/** The events on the way from the last one back to the first. One that names no parent follows the one before it. */
function standing(events: Located[]): Set<Fields> {
  const kept = new Set<Fields>();
  let wanted: unknown;
  for (const { record } of events.toReversed()) {
    if (wanted && record.id !== wanted) continue;
    kept.add(record);
    wanted = record.parent_id;
  }
  // A parent that is missing was damaged, which shows nothing about the events before it.
  return wanted && wanted !== "__root__" ? new Set(events.map(({ record }) => record)) : kept;
}

export function tokensOf(request: Fields): Fields {
  const { model, cost, prompt_tokens: input, completion_tokens: output, reasoning_tokens: reasoning } = request;
  const cache = { cacheRead: request.cache_read_tokens, cacheWrite: request.cache_write_tokens };
  return apartFromCache({ model, cost, input, output, reasoning, ...cache });
}

function writeMessage({ source, llm_message }: Fields, details: TurnDetails, writer: TurnWriter): void {
  const text = textOf(fields(llm_message).content);
  if (source === "user") writer.prompt(text, details);
  else if (source === "agent") writer.message("assistant", text);
  else if (text.startsWith(BOUNCE)) writer.message("hook", text.slice(BOUNCE.length));
  else writer.message("system", text);
}

function writeAction(event: Fields, conversation: Conversation, writer: TurnWriter): void {
  const args = fields(event.action);
  writer.message("assistant", textOf(event.thought));
  if (event.tool_name === "finish") {
    writer.message("assistant", string(args.message) ?? "");
    return;
  }
  const call = startCall(event.tool_name, args, writer);
  writer.remember(event.tool_call_id, call);
  if (call.type !== "tool" || !call.subagent) return;
  const work = conversation.takeSubagent(args.prompt);
  if (work) writeEvents(work, conversation, writer.subagent(call));
}

export function writeEvents(events: Located[], conversation: Conversation, writer: TurnWriter): void {
  const { details, requests } = conversation;
  const terminal = new Terminal(details.cwd);
  const stands = standing(events);
  for (const { record: event, offset } of events) {
    writer.seek(offset);
    writer.time(event.timestamp);
    const request = requests.get(event.llm_response_id) ?? event.request;
    requests.delete(event.llm_response_id);
    if (request) {
      writer.describe({ model: string(fields(request).model) });
      writer.usage(tokensOf(fields(request)), event.llm_response_id);
    }
    const call = writer.recall(event.tool_call_id);
    if (event.kind === "MessageEvent") writeMessage(event, { ...details, rewound: !stands.has(event) }, writer);
    else if (event.kind === "ActionEvent") writeAction(event, conversation, writer);
    else if (event.kind === "PauseEvent" || event.kind === "InterruptEvent") writer.interrupt();
    else if (call) {
      settleCall(call, event, terminal, writer);
      writer.touch(call);
    }
  }
}
