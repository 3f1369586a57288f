import { boolean, type Fields, fields, integer, textOf } from "../../json.ts";
import type { CommandEvent } from "../../model.ts";
import type { CallEvent, TurnWriter } from "../../writer.ts";
import { settleCommand as settleClaudeCommand } from "../claude/shell.ts";
import { applyResult, parseShellResult } from "../codex/output.ts";
import { stop } from "../shared.ts";

export const COMMAND_FLAGS = ["truncated", "background", "stopped", "sandboxed"] as const;

/**
 * The format has no field for an exit code. It is taken from `extra`, or from what Harbor keeps of Claude Code's and
 * Codex's own results. It is never looked for in the output itself.
 */
function settleCommand(command: CommandEvent, text: string, extra: Fields, writer: TurnWriter): void {
  const claude = fields(extra.tool_result_metadata);
  const codex = extra.event ? undefined : parseShellResult(text);
  if (extra.tool_result_metadata) {
    settleClaudeCommand(command, text, claude.is_error === true, { toolUseResult: claude.tool_use_result }, writer);
  } else if (codex && !codex.stopped) {
    applyResult(command, codex);
  } else {
    command.output = text;
    command.exitCode = integer(extra.exit_code ?? extra.exitCode ?? extra.returncode) ?? null;
  }
  for (const flag of COMMAND_FLAGS) if (typeof extra[flag] === "boolean") command[flag] = extra[flag];
  if (command.stopped) stop(command);
}

function hasFailed({ is_error, tool_result_metadata, exit_code }: Fields): boolean | undefined {
  if (tool_result_metadata) return fields(tool_result_metadata).is_error === true;
  return typeof exit_code === "number" ? exit_code !== 0 : boolean(is_error);
}

/** `extra` is all that the result and its step say of the call beyond the specification. */
export function settleCall(call: CallEvent, content: unknown, extra: Fields, writer: TurnWriter): void {
  const failed = hasFailed(extra);
  if (call.type === "command") {
    settleCommand(call, textOf(content), extra, writer);
  } else if (call.type === "edit") {
    if (failed !== undefined) call.status = failed ? "failed" : "applied";
  } else {
    if (content !== undefined) call.output = textOf(content);
    if (failed !== undefined) call.failed = failed;
    if (extra.subagent === true) call.subagent ??= {};
  }
  writer.took(call, extra.duration_ms);
}
