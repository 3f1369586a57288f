import { type Fields, fields, integer, objects, string } from "../../json.ts";
import type { CallEvent, TurnDetails, TurnWriter } from "../../writer.ts";
import { startCall } from "./calls.ts";
import { commandOf, settleFromPart, writeParts } from "./chat-parts.ts";

const CANCELLED = 2;
const EDITED = /^The following (?:notebook )?files were successfully edited/;
const NOT_EDITED = /^(?:ERROR|String replacement failed|Applying patch failed|Invalid input)/;

/** A tool's result is a tree of prompt elements, with text at its leaves. */
function resultText(node: unknown): string {
  if (typeof node === "string") return node;
  const { text, content, value, node: root, children } = fields(node);
  const inner = content ?? value ?? root ?? children;
  return string(text) ?? (inner === undefined ? "" : [inner].flat().map(resultText).join(""));
}

function settleCall(call: CallEvent, text: string, terminals: Fields[], writer: TurnWriter): void {
  if (call.type === "edit") {
    if (EDITED.test(text)) call.status = "applied";
    else if (NOT_EDITED.test(text)) call.status = "failed";
    return;
  }
  call.output = text;
  if (call.type !== "command") return;
  const index = terminals.findIndex((part) => commandOf(part) === call.command);
  const [part] = index === -1 ? [] : terminals.splice(index, 1);
  if (part) settleFromPart(call, part, writer);
}

/** Writes a reply from the agent's own record of its calls. Only what the user was shown has exit codes. */
function writeRounds({ toolCallRounds, toolCallResults }: Fields, parts: Fields[], writer: TurnWriter): void {
  const terminals = parts.filter(
    (part) => commandOf(part) !== undefined && !part.subAgentInvocationId && !part.fromSubAgent,
  );
  for (const { response, toolCalls, timestamp } of objects(toolCallRounds)) {
    writer.time(timestamp);
    writer.message("assistant", string(response) ?? "");
    for (const { id, name, arguments: input } of objects(toolCalls)) {
      const call = startCall(name, input, writer);
      settleCall(call, resultText(fields(toolCallResults)[string(id) ?? ""]), terminals, writer);
    }
  }
}

export function writeRequest(request: Fields, details: TurnDetails, writer: TurnWriter): void {
  const { metadata: recorded, usage, timings } = fields(request.result);
  const metadata = fields(recorded);
  const state = fields(request.modelState);
  const model = string(metadata.resolvedModel ?? request.modelId)?.replace(/^copilot\//, "");
  writer.time(request.timestamp);
  writer.prompt(string(fields(request.message).text) ?? "", {
    ...details,
    model,
    lastingId: string(request.requestId),
  });
  writer.time(undefined);
  if (objects(metadata.toolCallRounds).length > 0) writeRounds(metadata, objects(request.response), writer);
  else writeParts(objects(request.response), writer);
  writer.usage({
    input: fields(usage).promptTokens ?? metadata.promptTokens,
    output: request.completionTokens ?? fields(usage).completionTokens ?? metadata.outputTokens,
  });
  writer.time(
    state.completedAt ?? (integer(request.timestamp) ?? Number.NaN) + (integer(fields(timings).totalElapsed) ?? 0),
  );
  writer.touch();
  if (request.isCanceled === true || state.value === CANCELLED) writer.interrupt();
}
