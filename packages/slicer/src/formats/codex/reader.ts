import type { LineContext } from "../../format.ts";
import { amount, type Fields, fields, objects, string, textOf } from "../../json.ts";
import type { MessageEvent } from "../../model.ts";
import type { TurnWriter } from "../../writer.ts";
import { Calls } from "./calls.ts";
import { isInherited, isPromptBoundary, type Session, sessionOf } from "./session.ts";
import { folderOf, isSandboxed, type Setting } from "./shell.ts";

import { writeUsage } from "./usage.ts";

const INJECTED = /^\s*(?:<[a-z_]+[\s>]|# AGENTS\.md instructions)/;
const HOOK_PROMPT = /^<hook_prompt[^>]*>([\s\S]*)<\/hook_prompt>\s*$/;
const CALL_TYPES = ["function_call", "custom_tool_call", "local_shell_call", "web_search_call", "tool_search_call"];

/** What is known between the start of one task and its end. Nothing else carries over, so reading can resume there. */
interface Task extends Setting {
  model?: string;
  /** Codex records each command and patch as an item. */
  itemised?: boolean;
  /** The task is a review, or history that a subagent inherited, so it is not this conversation's work. */
  foreign?: boolean;
  /** The model has answered. Until then, a count of tokens only repeats that of the task before. */
  answered?: boolean;
  /** The thread's total of tokens after the last request that was counted. */
  total?: unknown;
  /** Codex writes most messages twice, so the last one is kept in order to recognise its copy. */
  said?: string;
  /** The event of the last message, which is kept until its second copy comes. */
  unechoed?: MessageEvent;
}

export class CodexReader {
  readonly #writer: TurnWriter;
  readonly #session: Session;
  readonly #asSubagent: boolean;
  #task: Task = {};
  #calls: Calls;

  constructor(writer: TurnWriter, { header, asSubagent }: LineContext<Fields>) {
    this.#writer = writer;
    this.#session = sessionOf(header);
    this.#asSubagent = asSubagent;
    this.#calls = new Calls(writer);
  }

  read(record: Fields): void {
    this.#writer.time(record.timestamp);
    if (isPromptBoundary(record, this.#session)) this.#reset({});
    const payload = fields(record.payload);
    if (record.type === "event_msg") this.#event(payload);
    else if (this.#task.foreign) return;
    else if (record.type === "compacted") this.#compacted();
    else if (record.type === "token_usage_record") this.#used(payload.usage, payload.thread_token_usage, payload.model);
    else if (record.type === "turn_context") this.#context(payload);
    else if (record.type === "response_item") this.#response(payload);
    else if (this.#session.bare) this.#response(record);
  }

  #reset(task: Task): void {
    this.#task = task;
    this.#calls = new Calls(this.#writer);
  }

  #setting(): Setting {
    return { id: this.#task.id, cwd: this.#task.cwd ?? this.#session.cwd, sandboxed: this.#task.sandboxed };
  }

  #context(context: Fields): void {
    this.#task.cwd = folderOf(context.cwd);
    this.#task.model = string(context.model);
    this.#task.sandboxed = isSandboxed(context);
    // Before tasks were marked, the context came after the prompt.
    if (this.#task.said !== undefined) this.#writer.describe({ model: this.#task.model });
  }

  #event(event: Fields): void {
    if (event.type === "task_started") this.#startTask(string(event.turn_id));
    else if (event.type === "task_complete" || event.type === "turn_aborted") this.#endTask(event);
    else if (event.type === "thread_rolled_back") this.#writer.rewind(amount(event.num_turns));
    else if (event.type === "entered_review_mode") this.#task.foreign = true;
    else if (this.#task.foreign) return;
    else if (event.type === "item_completed") this.#item(fields(event.item), event);
    else if (event.type === "token_count") this.#counted(fields(event.info));
    else if (event.type === "user_message") this.#prompt(string(event.message) ?? "");
    else if (event.type === "agent_reasoning") this.#task.answered = true;
    else if (event.type === "agent_message") this.#say("assistant", string(event.message) ?? "");
    else if (event.type === "exec_command_end") this.#executed(event, event);
    else if (event.type === "patch_apply_end") this.#calls.patched(event);
    else if (event.type === "sub_agent_activity") this.#linkSubagent(event.event_id, event.agent_thread_id);
  }

  #counted({ last_token_usage, total_token_usage }: Fields): void {
    if (this.#task.answered) this.#used(last_token_usage, total_token_usage);
  }

  #used(request: unknown, runningTotal: unknown, model?: unknown): void {
    // Codex reports a request several times, each with the same running total.
    const total = fields(runningTotal).total_tokens;
    if (total !== undefined && total === this.#task.total) return;
    this.#task.total = total;
    writeUsage(request, model ?? this.#task.model, this.#writer);
  }

  #startTask(id: string | undefined): void {
    const reviewing = this.#task.foreign && this.#task.id === undefined;
    // Ids sort by time, so a task older than the thread itself was copied from its parent.
    const { forked, id: threadId = "" } = this.#session;
    const inherited = this.#asSubagent && forked && id !== undefined && id < threadId;
    this.#reset({ id, foreign: reviewing || inherited });
  }

  #endTask(event: Fields): void {
    if (!this.#task.foreign) {
      if (event.type === "turn_aborted") {
        this.#calls.abort();
        this.#writer.interrupt();
      }
      this.#writer.touch();
    }
    this.#reset({});
  }

  #item(item: Fields, event: Fields): void {
    if (item.type === "UserMessage") {
      this.#task.itemised = true;
      this.#prompt(textOf(item.content));
    } else if (item.type === "AgentMessage") this.#say("assistant", textOf(item.content));
    else if (item.type === "HookPrompt") this.#say("hook", textOf(item.fragments));
    else if (item.type === "CommandExecution") this.#executed(item, event);
    else if (item.type === "FileChange")
      this.#calls.patched(item, Number(event.completed_at_ms) - Number(event.started_at_ms));
    else if (item.type === "SubAgentActivity") this.#linkSubagent(item.id, item.agent_thread_id);
    else if (item.type === "EnteredReviewMode") this.#task.foreign = true;
  }

  #executed(item: Fields, { turn_id, started_at_ms }: Fields): void {
    const { id, said } = this.#task;
    // A process can outlive its task, and its record then belongs to no later turn.
    const isCurrent = said !== undefined && (id === undefined || turn_id === undefined || turn_id === id);
    if (item.source === "user_shell" || item.source === "unified_exec_interaction") return;
    if (isCurrent) this.#calls.executed(item, started_at_ms, this.#setting());
    else this.#calls.executedLate(item, string(turn_id));
  }

  #response(item: Fields): void {
    const type = string(item.type) ?? "";
    if (type === "reasoning" || CALL_TYPES.includes(type)) this.#task.answered = true;
    if (type === "message") this.#message(item);
    else if (type === "agent_message") this.#fromOtherAgent(textOf(item.content));
    else if (type.endsWith("_output")) this.#calls.answer(item);
    else if (CALL_TYPES.includes(type)) {
      this.#task.said = "";
      this.#calls.start(item, this.#setting(), this.#session.itemised || this.#task.itemised === true);
    }
  }

  #message({ role, content }: Fields): void {
    if (role === "assistant") this.#say("assistant", textOf(content));
    if (role !== "user") return;
    const bounces = objects(content).flatMap((part) => HOOK_PROMPT.exec(string(part.text) ?? "")?.[1] ?? []);
    const text = textOf(content);
    if (bounces.length > 0) this.#say("hook", bounces.join("\n"));
    else if (text.startsWith("<subagent_notification>")) this.#say("system", text);
    else if (this.#session.bare && !INJECTED.test(text)) this.#prompt(text);
  }

  /** A subagent's task arrives this way, and so does its report to the parent. */
  #fromOtherAgent(text: string): void {
    if (this.#session.isSubagent && this.#task.said === undefined) this.#prompt(text);
    else this.#say("system", text);
  }

  #linkSubagent(callId: unknown, threadId: unknown): void {
    const call = this.#writer.recall(callId);
    if (call?.type === "tool") call.subagent = { id: string(threadId) };
  }

  #prompt(text: string): void {
    if (this.#task.said === `user:${text}`) return;
    this.#task.said = `user:${text}`;
    const { id, model } = this.#task;
    // An id that merely counts the tasks recurs in every session.
    const lastingId = Number.isNaN(Number(id)) ? id : undefined;
    const { id: sessionId, branch, version: agentVersion } = this.#session;
    const [{ cwd }, inherited] = [this.#setting(), isInherited(this.#session, id)];
    this.#writer.prompt(text, { id, lastingId, model, sessionId, cwd, branch, agentVersion, inherited });
  }

  #say(role: "assistant" | "hook" | "system", text: string): void {
    if (role === "assistant") this.#task.answered = true;
    // The first copy of a bounce is escaped as XML, so the second replaces it.
    const said = role === "hook" ? role : `${role}:${text}`;
    if (this.#task.said === said && this.#task.unechoed) this.#task.unechoed.text = text;
    this.#task.unechoed = this.#task.said === said ? undefined : this.#writer.message(role, text);
    this.#task.said = said;
  }

  /** The model's summary of the conversation looks like a reply, but is never shown and so has no second copy. */
  #compacted(): void {
    const { unechoed } = this.#task;
    if (unechoed?.role === "assistant") unechoed.role = "system";
  }
}
