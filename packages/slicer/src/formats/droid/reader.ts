import { type Fields, fields, objects, parseJson, string, textOf, textParts } from "../../json.ts";
import type { TurnWriter } from "../../writer.ts";
import { settleCall, startCall } from "./calls.ts";

const INJECTED = /^\s*<system-(?:reminder|notification)>/;
const INTERRUPTION = /^(?:Error: )?(?:Request (?:interrupted|cancelled)|Tool execution cancelled) by user/;

/** What the user typed, which attached files follow. Droid's own messages are shown only to the model or the user. */
function typedText({ role, content, visibility = "both" }: Fields): string | undefined {
  if (role !== "user" || visibility !== "both") return undefined;
  if (objects(content).some((block) => block.type === "tool_result")) return undefined;
  const text = textParts(content).find((part) => !INJECTED.test(part));
  return text === undefined || INTERRUPTION.test(text) ? undefined : text;
}

/** The reasons for which hooks refused a stop. Droid then records the reason just as it does a prompt. */
function refusals({ hookResults }: Fields): unknown[] {
  return objects(hookResults).map(({ exitCode, stdout, stderr }) =>
    exitCode === 2 ? stderr : fields(parseJson(string(stdout) ?? "")).reason,
  );
}

/** Only the records before a prompt tell it from a bounce, so reading must start at the reply before them. */
export function isLastReply({ message }: Fields): boolean {
  const { role, content } = fields(message);
  return role === "assistant" && !objects(content).some((block) => block.type === "tool_use");
}

function readReply({ content, modelId }: Fields, cwd: string | undefined, writer: TurnWriter): void {
  writer.describe({ model: string(modelId) });
  writer.message("assistant", textOf(content));
  for (const block of objects(content)) {
    if (block.type === "tool_use") writer.remember(block.id, startCall(block, cwd, writer));
  }
}

function readResults({ content }: Fields, writer: TurnWriter): void {
  for (const block of objects(content)) {
    const call = writer.recall(block.tool_use_id);
    if (call) {
      settleCall(call, block, writer);
      writer.touch(call);
    }
    if (INTERRUPTION.test(string(block.text ?? block.content) ?? "")) writer.interrupt();
  }
}

export function reader(writer: TurnWriter, header: Fields = {}): (record: Fields) => void {
  const cwd = string(header.cwd);
  // A fork begins with its parent's messages, up to the one that its header names.
  let inherited = typeof header.forkedAtMessageId === "string";
  if (inherited) writer.needsEarlier();
  let bounces: unknown[] = [];
  return (record) => {
    if (record.type === "agent_turn_outcome" && record.reason === "cancelled") writer.interrupt();
    if (record.type !== "message") return;
    writer.time(record.timestamp);
    const message = fields(record.message);
    const typed = typedText(message);
    if (typed !== undefined) {
      if (bounces.includes(typed)) writer.message("hook", typed);
      else writer.prompt(typed, { sessionId: string(header.id), cwd, inherited });
    } else if (message.role === "assistant") {
      bounces = [];
      readReply(message, cwd, writer);
    } else if (message.hookEventName === "Stop") bounces.push(...refusals(message));
    else readResults(message, writer);
    if (record.id === header.forkedAtMessageId) inherited = false;
  };
}
