import { type Fields, fields, isoTime, objects, string, textOf } from "../../json.ts";
import type { TurnWriter } from "../../writer.ts";
import { settleCall, startCall } from "./calls.ts";

/** Only the records before a message of the user's show whether it begins a turn, so reading must start at a reply. */
export const isLastReply = ({ message }: Fields): boolean =>
  fields(message).role === "assistant" && fields(message).stopReason !== "toolUse";

function readUsage({ model, usage }: Fields, writer: TurnWriter): void {
  if (usage && writer.wants("usage")) writer.usage({ ...fields(usage), model, cost: fields(fields(usage).cost).total });
}

function readPrompt(record: Fields, header: Fields, writer: TurnWriter): void {
  writer.prompt(textOf(fields(record.message).content), {
    sessionId: string(header.id),
    cwd: string(header.cwd),
    // A fork begins with its parent's entries, which keep their times.
    inherited:
      header.parentSession !== undefined && (string(record.timestamp) ?? "") < (string(header.timestamp) ?? ""),
  });
}

function readReply(message: Fields, cwd: string | undefined, writer: TurnWriter): void {
  writer.describe({ model: string(message.model) });
  readUsage(message, writer);
  writer.message("assistant", textOf(message.content));
  if (message.stopReason === "aborted") writer.interrupt();
  else if (message.stopReason === "error") writer.message("system", string(message.errorMessage) ?? "");
  // The calls of a reply that broke off are never run.
  else {
    for (const block of objects(message.content)) {
      if (block.type === "toolCall") writer.remember(block.id, startCall(block, cwd, writer));
    }
  }
}

function readResult(message: Fields, writer: TurnWriter): void {
  const call = writer.recall(message.toolCallId);
  if (!call) return;
  settleCall(call, message, writer);
  writer.took(call, message.durationMs);
  writer.touch(call);
}

export function reader(writer: TurnWriter, header: Fields = {}): (record: Fields) => void {
  let hasStopped = false;
  let workedUntil = "";
  return (record) => {
    writer.time(record.timestamp);
    const message = fields(record.message);
    if (message.role === "user") {
      hasStopped = false;
      // A message keeps the time at which it was typed, though it may have waited in the queue.
      const wasQueued = (isoTime(message.timestamp) ?? workedUntil) < workedUntil;
      if (wasQueued) writer.message("user", textOf(message.content));
      else readPrompt(record, header, writer);
    } else if (message.role === "assistant" || message.role === "toolResult") {
      hasStopped = message.stopReason === "stop";
      workedUntil = string(record.timestamp) ?? "";
      if (message.role === "assistant") readReply(message, string(header.cwd), writer);
      else readResult(message, writer);
    } else if (record.type === "custom_message") {
      // Just after a prompt, an extension's message is added context.
      const text = textOf(record.content);
      writer.message(hasStopped && writer.isBounce(text) ? "hook" : "system", text);
    } else {
      readUsage(record, writer);
    }
  };
}
