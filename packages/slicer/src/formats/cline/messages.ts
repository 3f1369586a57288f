import type { Located } from "../../io/document.ts";
import { type Fields, fields, integer, objects, string, textOf } from "../../json.ts";
import type { CallEvent, TurnDetails, TurnWriter } from "../../writer.ts";
import type { TakeSubagent } from "../by-task.ts";
import { apartFromCache } from "../tokens.ts";
import { settleCalls, startCall } from "./calls.ts";

export interface Session {
  details: TurnDetails;
  /** In milliseconds. Messages from before then were copied from the session that this one forked. */
  forkedAt: number;
  takeSubagent: TakeSubagent;
}

const WRAPPER = /^<user_(?:input|command)[^>]*>|<\/user_(?:input|command)>$/g;
const CONTINUATION = /^(?:\[SYSTEM\] |\[TASK RESUMPTION\]|The user approved switching to act mode\.)/;

function writeUserText({ content, metadata, ts }: Fields, session: Session, writer: TurnWriter): void {
  const text = textOf(content).replace(WRAPPER, "");
  const { kind, userRunSpan } = fields(metadata);
  if (text === "" || kind !== undefined || userRunSpan === 0 || CONTINUATION.test(text)) writer.message("system", text);
  else writer.prompt(text, { ...session.details, inherited: (integer(ts) ?? Infinity) < session.forkedAt });
}

function writeReply({ content, modelInfo, metrics }: Fields, writer: TurnWriter): void {
  const model = string(fields(modelInfo).id);
  const { inputTokens: input, outputTokens: output, cacheReadTokens, cacheWriteTokens, cost } = fields(metrics);
  writer.describe({ model });
  writer.usage(
    apartFromCache({ model, input, output, cacheRead: cacheReadTokens, cacheWrite: cacheWriteTokens, cost }),
  );
  writer.message("assistant", textOf(content));
}

export function writeMessages(messages: Located[], session: Session, writer: TurnWriter): void {
  const unanswered = new Map<unknown, CallEvent[]>();

  function writeCall(block: Fields): void {
    const calls = startCall(block, session.details.cwd, writer);
    unanswered.set(block.id, calls);
    const [call] = calls;
    if (call?.type !== "tool" || !call.subagent) return;
    const work = session.takeSubagent(fields(call.input).task);
    if (work) writeMessages(work, session, writer.subagent(call));
  }

  function writeResult(block: Fields): void {
    const calls = unanswered.get(block.tool_use_id) ?? [];
    settleCalls(calls, block);
    for (const call of calls) writer.touch(call);
  }

  for (const { record, offset } of messages) {
    const moveHere = () => {
      writer.seek(offset);
      writer.time(record.ts);
    };
    moveHere();
    if (record.role === "assistant") writeReply(record, writer);
    else if (record.role === "user") writeUserText(record, session, writer);
    for (const block of objects(record.content)) {
      // A subagent's work moves the time and the position on.
      moveHere();
      if (block.type === "tool_use") writeCall(block);
      else if (block.type === "tool_result") writeResult(block);
    }
  }
}
