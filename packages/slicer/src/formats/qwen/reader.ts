import { amount, type Fields, fields, integer, objects, string } from "../../json.ts";
import type { TurnWriter } from "../../writer.ts";
import { stop } from "../shared.ts";
import { apartFromCache } from "../tokens.ts";
import { settleCall, shellKey, startCall } from "./calls.ts";

const HOOK_CONTEXT = "<qwen:user-prompt-submit-context>";

const partsOf = (record: Fields) => objects(fields(record.message).parts);

/** Notifications, scheduled prompts and words typed during a turn are `user` records too, each with a subtype. */
export const isPrompt = ({ type, subtype }: Fields): boolean => type === "user" && subtype === undefined;

function typedText(record: Fields): string {
  const texts = partsOf(record).flatMap((part) => string(part.text) ?? []);
  return (
    string(fields(record.systemPayload).displayText) ??
    texts.filter((text) => !text.startsWith(HOOK_CONTEXT)).join("\n")
  );
}

function readNotice(record: Fields, writer: TurnWriter): void {
  const text = string(partsOf(record)[0]?.text) ?? "";
  const tag = (name: string) => text.split(`<${name}>`, 2)[1]?.split("<", 1)[0];
  const shell = writer.recall(shellKey(tag("task-id")));
  if (shell?.type === "command") {
    shell.exitCode = integer(Number(tag("exit-code"))) ?? null;
    if (tag("status") === "cancelled") stop(shell);
  }
  writer.message("system", text);
}

function readUser(record: Fields, writer: TurnWriter): void {
  if (isPrompt(record)) {
    writer.prompt(typedText(record), {
      sessionId: string(record.sessionId),
      cwd: string(record.cwd),
      branch: string(record.gitBranch),
      agentVersion: string(record.version),
      inherited: record.forkedFrom !== undefined,
    });
  } else if (record.subtype === "mid_turn_user_message") writer.message("user", typedText(record));
  else readNotice(record, writer);
}

/** Providers differ in whether the reply's count includes its reasoning, but the total always does. */
function readUsage({ model, usageMetadata }: Fields, writer: TurnWriter): void {
  const counts = fields(usageMetadata);
  const { promptTokenCount: input, cachedContentTokenCount: cacheRead, thoughtsTokenCount: reasoning } = counts;
  const output = Math.max(amount(counts.candidatesTokenCount), amount(counts.totalTokenCount) - amount(input));
  writer.usage(apartFromCache({ model, input, cacheRead, output, reasoning }));
}

function readReply(record: Fields, writer: TurnWriter): void {
  writer.describe({ model: string(record.model) });
  if (writer.wants("usage")) readUsage(record, writer);
  const parts = partsOf(record);
  writer.message("assistant", parts.map(({ text, thought }) => (thought ? "" : (string(text) ?? ""))).join(""));
  for (const { functionCall } of parts) {
    if (!functionCall) continue;
    const call = fields(functionCall);
    writer.remember(call.id, startCall(call, string(record.cwd), writer));
  }
}

function readResults(record: Fields, writer: TurnWriter): void {
  const result = fields(record.toolCallResult);
  for (const { functionResponse } of partsOf(record)) {
    const { id, response } = fields(functionResponse);
    const call = writer.recall(id);
    if (!call) continue;
    settleCall(call, fields(response), result, writer);
    writer.took(call, result.durationMs);
    writer.touch(call);
  }
  if (result.status === "cancelled") writer.interrupt();
}

function readTelemetry({ systemPayload }: Fields, writer: TurnWriter): void {
  const event = fields(fields(systemPayload).uiEvent);
  const call = writer.recall(event.call_id);
  if (call) writer.took(call, event.duration_ms);
}

export function readRecord(record: Fields, writer: TurnWriter): void {
  if (record.type === "system") {
    if (writer.wants("durations")) readTelemetry(record, writer);
    return;
  }
  writer.time(record.timestamp);
  if (record.type === "user") readUser(record, writer);
  else if (record.type === "assistant") readReply(record, writer);
  else if (record.type === "tool_result") readResults(record, writer);
}
