import { amount, type Fields, fields, integer, isoTime, parseJson, string, textOf, textParts } from "../../json.ts";
import type { CommandEvent, EditEvent, ToolEvent } from "../../model.ts";
import type { CallEvent, TurnWriter } from "../../writer.ts";
import { stop, writePatch, writeTodos } from "../shared.ts";
import { applyExecution, applyResult, parseShellResult } from "./output.ts";
import { parseScriptOutput } from "./script.ts";
import { continueCommand, runningKey, ScriptRun, sessionKey } from "./script-run.ts";
import { commandDetails, commandText, folderOf, recordedChanges, type Setting, shellWork } from "./shell.ts";

const SHELL_TOOLS = ["exec_command", "shell", "shell_command", "container.exec", "local_shell_call"];

/** Matches up a task's tool calls, the results that the model saw, and Codex's own records of what happened. */
export class Calls {
  readonly #writer: TurnWriter;
  /** Scripts are filed by call id, and also by cell id while they are still running. */
  readonly #scripts = new Map<unknown, ScriptRun>();
  readonly #direct = new Map<unknown, CallEvent>();
  readonly #unanswered = new Set<CallEvent>();
  /** Events that Codex's own record has settled. It outranks what the model saw. */
  readonly #recorded = new Set<CallEvent>();

  constructor(writer: TurnWriter) {
    this.#writer = writer;
  }

  start(call: Fields, setting: Setting, itemised: boolean): void {
    const name = string(call.name) ?? string(call.type) ?? "";
    if (name === "exec" && typeof call.input === "string") {
      this.#scripts.set(call.call_id, new ScriptRun(call.input, setting, itemised, this.#writer));
      return;
    }
    const text = string(call.arguments);
    const input = call.input ?? call.action ?? (text === undefined ? call.arguments : (parseJson(text) ?? text));
    const event = this.#eventFor(name, input, setting);
    this.#writer.remember(call.call_id, event);
    this.#direct.set(call.call_id, event);
    this.#unanswered.add(event);
  }

  #eventFor(name: string, input: unknown, setting: Setting): CallEvent {
    const args = fields(input);
    if (name === "apply_patch") {
      return writePatch(this.#writer, string(input) ?? string(args.input) ?? "", setting.cwd);
    }
    if (name === "update_plan") writeTodos(this.#writer, args.plan, "step");
    const command = SHELL_TOOLS.includes(name) ? commandText(args.cmd ?? args.command) : "";
    if (command === "") return this.#writer.tool(name, input);
    const details = commandDetails(args, setting);
    const { files, onlyPatches } = shellWork(command, details.cwd, this.#writer);
    const edit = files.length > 0 ? this.#writer.edit(files) : undefined;
    return edit && onlyPatches ? edit : this.#writer.command(command, details);
  }

  answer({ call_id, output }: Fields): void {
    const script = this.#scripts.get(call_id);
    if (script) this.#answerScript(script, output);
    const event = script ? undefined : this.#writer.recall(call_id);
    if (event) this.#unanswered.delete(event);
    const text = string(fields(output).content) ?? textOf(output);
    if (event?.type === "command") this.#answerCommand(event, text);
    else if (event?.type === "edit") this.#answerEdit(event, text);
    else if (event) this.#answerTool(event, text, output);
    if (event && !this.#recorded.has(event)) this.#writer.answered(event);
  }

  #answerScript(script: ScriptRun, output: unknown): void {
    const parsed = parseScriptOutput(textParts(output));
    if (parsed.cell) this.#scripts.set(`cell:${parsed.cell}`, script);
    script.settle(parsed);
  }

  #answerCommand(command: CommandEvent, text: string): void {
    const result = parseShellResult(text);
    if (result.session) this.#writer.remember(sessionKey(result.session), command);
    if (!this.#recorded.has(command)) applyResult(command, result);
    else if (result.stopped) stop(command);
  }

  #answerEdit(edit: EditEvent, text: string): void {
    if (this.#recorded.has(edit)) return;
    const { exitCode, output } = parseShellResult(text);
    edit.status = exitCode === 0 || output.startsWith("Success.") ? "applied" : "failed";
  }

  #answerTool(tool: ToolEvent, text: string, output: unknown): void {
    tool.output = text;
    const args = fields(tool.input);
    if (tool.name === "write_stdin") {
      const command = this.#writer.recall(sessionKey(args.session_id));
      if (command?.type === "command") continueCommand(command, args.chars, parseShellResult(text), this.#writer);
    } else if (tool.name === "wait") {
      const script = this.#scripts.get(`cell:${string(args.cell_id)}`);
      if (script) this.#answerScript(script, output);
    } else if (tool.name === "spawn_agent" || tool.name === "send_input") {
      const id = string(fields(parseJson(text)).agent_id ?? args.target ?? args.id);
      if (id) tool.subagent ??= { id };
    }
  }

  /** Takes the first of the scripts' unsettled events that fits, preferring the latest script. */
  #claim<Event>(pending: (script: ScriptRun) => Event[], fits: (event: Event) => boolean): Event | undefined {
    for (const script of [...this.#scripts.values()].reverse()) {
      const index = pending(script).findIndex(fits);
      if (index !== -1) return pending(script).splice(index, 1)[0];
    }
    return undefined;
  }

  executed(item: Fields, startedAtMs: unknown, { sandboxed }: Setting): void {
    const text = commandText(item.command);
    const isSame = (command: CommandEvent) => command.command === text;
    const known = this.#direct.get(item.call_id ?? item.id) ?? this.#claim((script) => script.commands, isSame);
    const at = isoTime(integer(startedAtMs));
    const command = known ?? this.#writer.command(text, at ? { sandboxed, at } : { sandboxed });
    if (command.type !== "command") return;
    command.cwd = folderOf(item.cwd) ?? command.cwd;
    this.#finish(command, item);
    this.#recorded.add(command);
  }

  #finish(command: CommandEvent, item: Fields): void {
    applyExecution(command, item);
    const { secs, nanos } = fields(item.duration);
    if (secs !== undefined) this.#writer.took(command, amount(secs) * 1e3 + amount(nanos) / 1e6);
  }

  /** A record that comes after its task has ended adds no event. */
  executedLate(item: Fields, taskId: string | undefined): void {
    const scripted = this.#writer.recall(runningKey(taskId, commandText(item.command)));
    const command = scripted ?? this.#writer.recall(item.call_id ?? item.id);
    if (command?.type === "command" && command.exitCode === null) this.#finish(command, item);
  }

  patched(item: Fields, durationMs?: number): void {
    const files = recordedChanges(item.changes, this.#writer);
    const isSamePatch = (edit: EditEvent) =>
      edit.files.length === 0 || edit.files.some(({ path }) => files.some((file) => file.path.endsWith(path)));
    const known = this.#direct.get(item.call_id ?? item.id) ?? this.#claim((script) => script.edits, isSamePatch);
    const edit = known?.type === "edit" ? known : this.#writer.edit(files);
    const asked = (path: string) => edit.files.find((file) => path.endsWith(file.path));
    if (files.length > 0) edit.files = files.map((file) => ({ ...asked(file.path), ...file }));
    this.#writer.answered(edit);
    this.#writer.took(edit, durationMs);
    edit.status = item.success === true || item.status === "completed" ? "applied" : "failed";
    this.#recorded.add(edit);
  }

  abort(): void {
    for (const event of this.#unanswered) {
      if (event.type === "command" && event.exitCode === null) stop(event);
    }
  }
}
