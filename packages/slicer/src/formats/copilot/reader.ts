import { type Fields, fields, integer, string } from "../../json.ts";
import type { CommandEvent } from "../../model.ts";
import type { TurnWriter } from "../../writer.ts";
import { stop } from "../shared.ts";
import { settleCall, shellKey, startCall } from "./calls.ts";

import { Tokens } from "./usage.ts";

export const folderOf = (sessionStart: Fields | undefined): string | undefined =>
  string(fields(fields(sessionStart?.data).context).cwd);

/** Skills, other agents and autopilot send `user.message` records too, and name themselves as the source. */
function isFromUser({ source = "user", content }: Fields): boolean {
  return source === "user" && typeof content === "string" && content !== "";
}

/** Only a queued message can be a bounce that needs the preceding records to tell. */
export function isPlainPrompt({ type, agentId, data }: Fields): boolean {
  return type === "user.message" && !agentId && isFromUser(fields(data)) && fields(data).delivery !== "queued";
}

export class CopilotReader {
  readonly #writer: TurnWriter;
  readonly #header: Fields | undefined;
  readonly #unanswered = new Set<CommandEvent>();
  readonly #blockReasons = new Set<string>();
  readonly #tokens: Tokens | undefined;
  #cwd: string | undefined;

  constructor(writer: TurnWriter, header: Fields | undefined) {
    this.#writer = writer;
    this.#header = header;
    this.#tokens = writer.wants("usage") ? new Tokens() : undefined;
    this.#cwd = folderOf(header);
  }

  read(record: Fields): void {
    const data = fields(record.data);
    this.#writer.time(record.timestamp);
    if (record.type === "subagent.started") this.#startSubagent(record, data);
    const owner = record.agentId ?? data.parentToolCallId;
    const call = this.#writer.recall(owner);
    if (!owner) this.#readOwn(record, data);
    else if (call?.type === "tool") this.#readWork(record.type, data, this.#writer.subagent(call));
  }

  #startSubagent({ agentId }: Fields, { toolCallId }: Fields): void {
    const call = this.#writer.recall(toolCallId);
    if (call?.type !== "tool") return;
    call.subagent = { ...call.subagent, id: string(agentId) };
    this.#writer.remember(agentId, call);
  }

  #readOwn(record: Fields, data: Fields): void {
    if (record.type === "user.message") {
      this.#userMessage(record, data);
    } else if (record.type === "hook.end") {
      const { decision, reason } = fields(data.output);
      if (decision === "block" && typeof reason === "string") this.#blockReasons.add(reason.trim());
    } else if (record.type === "abort") {
      this.#writer.interrupt();
      for (const command of this.#unanswered) stop(command);
    } else if (record.type === "session.shutdown") {
      this.#tokens?.shutdown(data, this.#writer);
    } else if (record.type === "session.context_changed") {
      this.#cwd = string(data.cwd) ?? this.#cwd;
    } else {
      this.#readWork(record.type, data, this.#writer);
    }
  }

  #userMessage(record: Fields, data: Fields): void {
    const text = string(data.content) ?? "";
    if (isPlainPrompt(record)) {
      this.#blockReasons.clear();
      this.#unanswered.clear();
      this.#cwd = folderOf(this.#header);
    }
    const { sessionId, copilotVersion, context } = fields(this.#header?.data);
    const session = {
      sessionId: string(sessionId),
      agentVersion: string(copilotVersion),
      branch: string(fields(context).branch),
    };
    if (this.#blockReasons.delete(text.trim()) || this.#writer.isBounce(text)) this.#writer.message("hook", text);
    else if (isFromUser(data)) this.#writer.prompt(text, { id: string(record.id), cwd: this.#cwd, ...session });
    else this.#writer.message("system", text);
  }

  /** Reads the records that have the same form for the main agent and for its subagents. */
  #readWork(type: unknown, data: Fields, writer: TurnWriter): void {
    if (type === "assistant.message") {
      writer.describe({ model: string(data.model) });
      writer.message("assistant", string(data.content) ?? "");
      this.#tokens?.reply(data, writer);
    } else if (type === "session.usage_record") {
      this.#tokens?.request(data, writer);
    } else if (type === "tool.execution_start") {
      const call = startCall(data, this.#cwd, writer);
      writer.remember(data.toolCallId, call);
      if (call.type === "command") this.#unanswered.add(call);
    } else if (type === "tool.execution_complete") {
      const call = writer.recall(data.toolCallId);
      if (call) settleCall(call, data, writer);
      if (call?.type === "command") this.#unanswered.delete(call);
      writer.touch(call);
    } else if (type === "system.notification") {
      const { shellId, exitCode } = fields(data.kind);
      const shell = writer.recall(shellKey(shellId));
      if (shell?.type === "command" && !shell.stopped) shell.exitCode ??= integer(exitCode) ?? null;
      if (shell) writer.answered(shell);
      writer.message("system", string(data.content) ?? "");
    }
  }
}
