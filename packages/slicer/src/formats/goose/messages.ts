import type { Located } from "../../io/document.ts";
import { type Fields, fields, integer, objects, string, textOf } from "../../json.ts";
import type { TurnWriter } from "../../writer.ts";
import { apartFromCache } from "../tokens.ts";
import { settleCall, startCall } from "./calls.ts";

/** A session in the form of `goose session export`. */
export interface Session {
  info: Fields;
  messages: Located[];
  /** In seconds. Messages from before then were copied from the session that this one forked. */
  forkedAt?: number;
}

const BOUNCE = /^Stop hook `[^`\n]*` blocked ending this turn:\n\n/;

/** Context, summaries and bounces are sent in the user's name, but hidden from the user. */
function writeHidden(text: string, writer: TurnWriter): void {
  const opening = BOUNCE.exec(text);
  if (opening) writer.message("hook", text.slice(opening[0].length, text.lastIndexOf("\n\n")));
  else if (!text.startsWith("<turn-context>")) writer.message("system", text);
}

function writeUsage({ usage, inference }: Fields, writer: TurnWriter): void {
  const { inputTokens: input, outputTokens: output, cacheReadTokens, cacheWriteTokens, cost } = fields(usage);
  const model = fields(inference).requestedModel;
  writer.usage(
    apartFromCache({ model, input, output, cacheRead: cacheReadTokens, cacheWrite: cacheWriteTokens, cost }),
  );
}

export function writeSession({ info, messages, forkedAt = 0 }: Session, writer: TurnWriter): void {
  const details = { sessionId: string(info.id), cwd: string(info.working_dir) };
  const requests = new Map<unknown, Fields>();

  function writeBlock({ type, id, toolCall, toolResult }: Fields): void {
    const request = fields(fields(toolCall).value);
    if (type === "toolRequest" && request.name) {
      requests.set(id, request);
      writer.remember(id, startCall(request, details.cwd, writer));
    }
    const call = type === "toolResponse" ? writer.recall(id) : undefined;
    if (!call) return;
    settleCall(call, fields(requests.get(id)?.arguments), fields(toolResult));
    writer.touch(call);
  }

  for (const { record, offset } of messages) {
    const metadata = fields(record.metadata);
    const created = integer(record.created);
    const text = textOf(record.content);
    writer.seek(offset);
    writer.time(created && created * 1000);
    if (metadata.userVisible === false) {
      writeHidden(text, writer);
    } else if (record.role === "assistant") {
      writer.describe({
        model: string(fields(metadata.inference).requestedModel ?? fields(info.model_config).model_name),
      });
      writer.message("assistant", text);
    } else if (text !== "") {
      writer.prompt(text, { ...details, inherited: created !== undefined && created < forkedAt });
    }
    if (metadata.usage) writeUsage(metadata, writer);
    for (const block of objects(record.content)) writeBlock(block);
  }
  if (messages.some(({ record }) => fields(record.metadata).usage)) return;
  // Early versions count tokens only for the whole session.
  writer.sessionUsage({ input: info.accumulated_input_tokens, output: info.accumulated_output_tokens });
}
