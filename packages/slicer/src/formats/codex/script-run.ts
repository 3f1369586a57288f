import { integer, string } from "../../json.ts";
import type { CommandEvent, EditEvent, ToolEvent } from "../../model.ts";
import type { CallEvent, TurnWriter } from "../../writer.ts";
import { stop, writePatch, writeTodos } from "../shared.ts";
import { applyResult, type ShellResult } from "./output.ts";
import { printedResults, type ScriptOutput, scriptCalls } from "./script.ts";
import { commandDetails, type Setting, shellWork } from "./shell.ts";

/** A process that a tool call left running can be recalled under this id. */
export const sessionKey = (session: unknown): string => `session:${string(session) ?? integer(session)}`;

/** A script's command can be recalled under this id, should its record come after its task has ended. */
export const runningKey = (taskId: string | undefined, command: string): string => `running:${taskId}:${command}`;

/** Joins what a later poll of a running process brought to the command that started it. */
export function continueCommand(command: CommandEvent, typed: unknown, result: ShellResult, writer: TurnWriter): void {
  // A poll that Codex refused says nothing about the process.
  if (result.stopped || command.exitCode !== null) return;
  const cancelled = typeof typed === "string" && typed.includes("\u0003") && result.exitCode !== undefined;
  applyResult(command, { ...result, stopped: cancelled });
  writer.answered(command);
}

/** One call of the JavaScript tool, and the events that stand for it. */
export class ScriptRun {
  /** The script's events for which Codex has not yet recorded a result of its own. */
  readonly commands: CommandEvent[] = [];
  readonly edits: EditEvent[] = [];
  readonly #script: string;
  readonly #writer: TurnWriter;
  readonly #itemised: boolean;
  readonly #polls: Record<string, string>[] = [];
  readonly #tool: ToolEvent | undefined;
  readonly #only: CallEvent | undefined;
  #shellCalls = 0;
  #printed: string[] = [];

  /** `itemised` says that Codex records each command that the script runs. */
  constructor(script: string, setting: Setting, itemised: boolean, writer: TurnWriter) {
    this.#script = script;
    this.#writer = writer;
    this.#itemised = itemised;
    for (const call of scriptCalls(script)) {
      if (call.tool === "apply_patch") this.edits.push(writePatch(writer, call.patch, setting.cwd));
      else if (call.tool === "update_plan") writeTodos(writer, call.plan, "step");
      else if (call.tool === "write_stdin") this.#polls.push(call.args);
      else this.#addCommand(call.args, setting);
    }
    if (this.commands.length + this.edits.length === 0) this.#tool = writer.tool("exec", script);
    const isAlone = !itemised && this.#shellCalls + this.edits.length + this.#polls.length === 1;
    this.#only = this.#tool ?? (isAlone ? (this.commands[0] ?? this.edits[0]) : undefined);
  }

  #addCommand(args: Record<string, string>, setting: Setting): void {
    this.#shellCalls++;
    if (args.cmd === undefined) return;
    const details = commandDetails(args, setting);
    const { files, onlyPatches } = shellWork(args.cmd, details.cwd, this.#writer);
    const edit = files.length > 0 ? this.#writer.edit(files) : undefined;
    // Without Codex's own records the commands' outputs cannot be told apart, so they stay one event.
    const shared = this.#itemised ? undefined : this.commands[0];
    if (edit && onlyPatches) {
      this.edits.push(edit);
    } else if (shared) {
      shared.command += `\n${args.cmd}`;
      if (shared.cwd !== details.cwd) shared.cwd = undefined;
      shared.sandboxed ||= details.sandboxed;
    } else {
      const command = this.#writer.command(args.cmd, details);
      this.#writer.remember(runningKey(setting.id, args.cmd), command);
      this.commands.push(command);
    }
  }

  settle({ state, printed }: ScriptOutput): void {
    this.#printed = this.#printed.concat(printed);
    if (this.#tool) {
      this.#tool.output = this.#printed.join("\n");
      this.#tool.failed = state === "failed" || state === "stopped";
    }
    if (state === "running") {
      for (const command of this.commands) command.background = true;
      return;
    }

    for (const edit of this.edits.splice(0)) edit.status = this.#editStatus(state);
    if (state !== "completed") for (const command of this.commands) this.#abandon(command);
    else if (this.#itemised) for (const command of this.commands) command.background = true;
    else this.#settleFromPrinted();
    // The script's time is a call's own only if it made no other.
    if (this.#only) this.#writer.answered(this.#only);
  }

  #editStatus(state: ScriptOutput["state"]): EditEvent["status"] {
    if (state === "stopped") return "unknown";
    if (this.#itemised || this.#printed.some((text) => text.includes("apply_patch verification failed")))
      return "failed";
    return state === "completed" && !/\bcatch\b/.test(this.#script) ? "applied" : "unknown";
  }

  #abandon(command: CommandEvent): void {
    if (!this.#itemised) command.output = this.#printed.join("\n");
    stop(command);
  }

  #settleFromPrinted(): void {
    const results = printedResults(this.#script, this.#printed);
    const [command] = this.commands;
    const [poll] = this.#polls;
    const calls = this.#shellCalls + this.#polls.length;
    const output = results.map((result) => result.output).join("\n");
    const allPassed = results.length === calls && results.every(({ exitCode }) => exitCode === 0);
    const only = calls === 1 && results.length === 1 ? results[0] : undefined;
    const result = only ?? { output, exitCode: allPassed ? 0 : undefined };
    if (command) {
      applyResult(command, result);
      if (result.session) this.#writer.remember(sessionKey(result.session), command);
    } else if (poll && calls === 1) {
      const running = this.#writer.recall(sessionKey(poll.session_id));
      if (running?.type === "command") continueCommand(running, poll.chars, result, this.#writer);
    }
  }
}
