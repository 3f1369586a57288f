import { type Fields, fields, objects, string, textOf } from "../../json.ts";
import type { CommandEvent, MessageEvent, ToolEvent } from "../../model.ts";
import type { CallEvent, TurnDetails, TurnWriter } from "../../writer.ts";
import { stop } from "../shared.ts";
import { settleCall, startCall } from "./calls.ts";
import { writeAskedContents, writeUsage } from "./extras.ts";
import { applyNotifications } from "./shell.ts";
import { classify } from "./user-text.ts";

const CHANGES_FOLDER = /\b(?:cd|pushd|popd)\b/;

export const toolResults = (record: Fields): Fields[] =>
  objects(fields(record.message).content).filter(({ type }) => type === "tool_result");

const detailsOf = (record: Fields): TurnDetails => ({
  id: string(record.promptId),
  sessionId: string(record.sessionId),
  cwd: string(record.cwd),
  // Outside a repository the branch is empty, and on none it is "HEAD".
  branch: record.gitBranch === "HEAD" ? undefined : string(record.gitBranch) || undefined,
  agentVersion: string(record.version),
  inherited: record.forkedFrom !== undefined,
});

/** Reads one conversation: the main one, or a subagent's. */
export class ClaudeReader {
  readonly #writer: TurnWriter;
  /** Whether sidechain records are this conversation's own. */
  readonly #isSidechain: boolean;
  readonly #seen = new Set<unknown>();
  readonly #calls = new Set<CallEvent>();
  readonly #unanswered = new Set<CallEvent>();
  /** A quick tool's result is sometimes written before its call. */
  readonly #earlyResults = new Map<unknown, { block: Fields; record: Fields }>();
  readonly #subagents = new Map<ToolEvent, ClaudeReader>();
  #reply: { id: unknown; message: MessageEvent } | undefined;
  /** This text is held back, because it counts as a prompt only if the model answers it. */
  #slashCommand: { text: string; details: TurnDetails } | undefined;

  constructor(writer: TurnWriter, isSidechain: boolean) {
    this.#writer = writer;
    this.#isSidechain = isSidechain;
  }

  read(record: Fields): void {
    const { type } = record;
    if (type !== "user" && type !== "assistant" && type !== "attachment" && type !== "progress") return;
    this.#writer.time(record.timestamp);
    if (type === "progress") this.#progress(record);
    else if (record.isSidechain === true && !this.#isSidechain) this.#inlineSidechain(record);
    else if (type === "attachment") this.#attachment(fields(record.attachment));
    else if (type === "assistant") this.#assistant(record);
    else this.#user(record);
  }

  #isRepeat({ uuid }: Fields): boolean {
    if (uuid === undefined) return false;
    const repeated = this.#seen.has(uuid);
    this.#seen.add(uuid);
    return repeated;
  }

  #prompt(text: string, details: TurnDetails): void {
    this.#writer.prompt(text, details);
    this.#seen.clear();
    this.#calls.clear();
    this.#unanswered.clear();
    this.#earlyResults.clear();
    this.#subagents.clear();
    this.#reply = undefined;
    this.#slashCommand = undefined;
  }

  #assistant(record: Fields): void {
    if (this.#isRepeat(record)) return;
    const { id, model, content } = fields(record.message);
    if (model === "<synthetic>") {
      if (record.isApiErrorMessage === true) this.#writer.message("system", textOf(content));
      return;
    }
    if (this.#slashCommand) this.#prompt(this.#slashCommand.text, this.#slashCommand.details);
    const cwd = string(record.cwd);
    this.#writer.describe({ model: string(model), sessionId: string(record.sessionId), cwd });
    writeUsage(fields(record.message), this.#writer);
    if (typeof content === "string") this.#say(id, content);
    for (const block of objects(content)) {
      if (block.type === "text") this.#say(id, string(block.text) ?? "");
      else if (block.type === "tool_use") this.#call(block, cwd);
    }
  }

  #call(block: Fields, cwd: string | undefined): void {
    const call = startCall(block, cwd, this.#writer);
    if (call.type === "edit") writeAskedContents(call, fields(block.input), this.#writer);
    this.#writer.remember(block.id, call);
    this.#calls.add(call);
    this.#unanswered.add(call);
    this.#reply = undefined;
    const early = this.#earlyResults.get(block.id);
    if (early) this.#result(early.block, early.record);
  }

  /** Each block of a reply is a record of its own. */
  #say(id: unknown, text: string): void {
    if (id !== undefined && this.#reply?.id === id) {
      this.#reply.message.text += `\n\n${text}`;
      this.#writer.touch();
      return;
    }
    const message = this.#writer.message("assistant", text);
    this.#reply = message && { id, message };
  }

  #user(record: Fields): void {
    this.#reply = undefined;
    const results = toolResults(record);
    if (results.length > 0) {
      if (!this.#isRepeat(record)) for (const block of results) this.#result(block, record);
      return;
    }
    const found = classify(record);
    if (found.kind === "injected") return;
    this.#slashCommand = undefined;
    if (found.kind === "prompt") this.#prompt(found.text, detailsOf(record));
    else if (found.kind === "slash-command") this.#slashCommand = { text: found.text, details: detailsOf(record) };
    else if (found.kind === "bounce") this.#writer.message("hook", found.text);
    else if (found.kind === "notification") this.#notify(found.text);
    else if (found.kind === "interrupt") this.#interrupt();
  }

  #result(block: Fields, record: Fields): void {
    const call = this.#writer.recall(block.tool_use_id);
    if (call) settleCall(call, block, record, this.#writer);
    if (!call || !this.#unanswered.delete(call)) {
      this.#earlyResults.set(block.tool_use_id, { block, record });
      return;
    }
    this.#writer.touch(call);
    if (call.type !== "command" || !CHANGES_FOLDER.test(call.command)) return;
    // Commands of one reply run one after another, in a shell that keeps its folder.
    for (const waiting of this.#waitingCommands()) waiting.cwd = string(record.cwd) ?? waiting.cwd;
  }

  #waitingCommands(): CommandEvent[] {
    return [...this.#unanswered].filter((call) => call.type === "command");
  }

  #interrupt(): void {
    this.#writer.interrupt();
    for (const command of this.#waitingCommands()) stop(command);
  }

  #notify(text: string): void {
    applyNotifications(text, this.#writer);
    this.#writer.message("system", text);
  }

  #attachment({ type, commandMode, prompt, hookEvent, content }: Fields): void {
    if (type === "hook_additional_context" && (hookEvent === "Stop" || hookEvent === "SubagentStop")) {
      this.#reply = undefined;
      for (const text of [content].flat()) this.#writer.message("hook", string(text) ?? "");
    }
    if (type !== "queued_command") return;
    if (commandMode === "prompt") this.#writer.message("user", textOf(prompt));
    else this.#notify(textOf(prompt));
  }

  /** Some versions copy a subagent's messages into the parent's file as progress, at times after the call's result. */
  #progress(record: Fields): void {
    const { type, message, agentId } = fields(record.data);
    const call = type === "agent_progress" ? this.#writer.recall(record.parentToolUseID) : undefined;
    if (call?.type !== "tool" || !this.#calls.has(call)) return;
    this.#subagentOf(call).read({ cwd: record.cwd, timestamp: record.timestamp, ...fields(message) });
    call.subagent = { ...call.subagent, id: string(agentId) ?? call.subagent?.id };
  }

  /** The oldest versions keep a subagent's records in the parent's file, and do not say whose they are. */
  #inlineSidechain(record: Fields): void {
    const call = [...this.#unanswered].find((waiting) => waiting.type === "tool" && waiting.subagent);
    if (call?.type === "tool") this.#subagentOf(call).read(record);
  }

  #subagentOf(call: ToolEvent): ClaudeReader {
    const reader = this.#subagents.get(call) ?? new ClaudeReader(this.#writer.subagent(call), true);
    this.#subagents.set(call, reader);
    return reader;
  }
}
