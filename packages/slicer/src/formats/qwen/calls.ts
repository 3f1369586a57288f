import { type Fields, fields, integer, string } from "../../json.ts";
import type { CommandEvent, EditEvent } from "../../model.ts";
import type { CallEvent, TurnWriter } from "../../writer.ts";
import { markCreated, partsOfFile, wholeFile } from "../edits.ts";
import { settleCommand } from "../gemini/shell.ts";
import { changeOf, hunksOf, seenFrom, stop, writeTodos } from "../shared.ts";

const CUT_NOTICE = /^Tool output was too large[\s\S]*?\nTruncated part of the output:\n/;
const BACKGROUND_NOTICE = /^Background shell started\.\nid: (\S+)/;

/** A shell that is still running can be recalled under this id. */
export const shellKey = (id: string | undefined): string => `shell:${id}`;

export function startCall({ id, name, args: input }: Fields, cwd: string | undefined, writer: TurnWriter): CallEvent {
  const args = fields(input);
  switch (name) {
    case "tool_call":
      return startCall({ id, name: args.name, args: args.arguments }, cwd, writer);
    case "run_shell_command": {
      const command = writer.command(string(args.command) ?? "", { cwd: seenFrom(cwd, string(args.directory)) });
      if (args.is_background === true) command.background = true;
      return command;
    }
    case "edit":
    case "replace":
      if (args.old_string === "") return writer.edit(wholeFile(writer, args.file_path, args.new_string, "create"));
      return writer.edit(partsOfFile(writer, args.file_path, [{ old: args.old_string, new: args.new_string }]));
    case "write_file":
      return writer.edit(wholeFile(writer, args.file_path, args.content, "write"));
    case "notebook_edit":
      return writer.edit(changeOf(args.notebook_path, "update"));
  }
  const tool = writer.tool(string(name) ?? "", input);
  // A subagent's file is named after the call that started it, with these characters replaced.
  if (name === "agent" || name === "task") tool.subagent = { id: string(id)?.replace(/[^\w-]/g, "_") };
  return tool;
}

/** Newer versions record a command's result as fields, but not in a subagent's transcript. */
function settleShell(command: CommandEvent, text: string, display: Fields, writer: TurnWriter): void {
  const background = BACKGROUND_NOTICE.exec(text);
  if (background) {
    command.background = true;
    writer.remember(shellKey(background[1]), command);
  } else if (display.type === "shell_result") {
    command.output = string(display.output) ?? "";
    command.exitCode = integer(display.exitCode) ?? null;
    if (display.signal || display.outcome === "cancelled" || display.outcome === "timed_out") stop(command);
    if (display.truncated === true) command.truncated = true;
  } else {
    if (CUT_NOTICE.test(text)) command.truncated = true;
    settleCommand(command, text.replace(CUT_NOTICE, ""), undefined);
  }
}

function settleEdit({ files: [file] }: EditEvent, text: string, display: Fields, writer: TurnWriter): void {
  if (file?.change === "write") {
    if (text.startsWith("Successfully created")) markCreated(file, display.newContent);
    else file.change = "update";
  }
  if (writer.wants("contents")) writer.contents(file, { patch: hunksOf(display.fileDiff) });
}

export function settleCall(call: CallEvent, response: Fields, result: Fields, writer: TurnWriter): void {
  const failed = response.error !== undefined || result.status === "error" || result.status === "cancelled";
  const text = string(response.output) ?? string(response.error) ?? "";
  const display = fields(result.resultDisplay);
  if (call.type === "command") {
    settleShell(call, text, display, writer);
    if (failed && !call.exitCode) stop(call);
  } else if (call.type === "edit") {
    call.status = failed ? "failed" : "applied";
    if (!failed) settleEdit(call, text, display, writer);
  } else {
    call.output = text;
    call.failed = failed;
    if (call.name === "todo_write" && !failed) writeTodos(writer, fields(call.input).todos, "content");
  }
}
