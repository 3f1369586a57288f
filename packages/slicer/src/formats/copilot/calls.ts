import { type Fields, fields, integer, objects, string } from "../../json.ts";
import type { CommandEvent, EditEvent, FileChange } from "../../model.ts";
import type { CallEvent, TurnWriter } from "../../writer.ts";
import { changeOf, hunksOf, stop, writeFileEdit, writePatch } from "../shared.ts";
import { writeTodoChange } from "./todos.ts";

const EXIT_NOTE = /\n?<(?:shellId: \S+ completed|exited) with exit code (-?\d+)>\s*$/;
const RUNNING_NOTE =
  /\n?<command (?:started in [\w ]*background with|with) (?:shellId|sessionId|id): ([\w-]{1,99})[^\n]{0,999}>\s*$/;
const CUT_NOTICE = /^Output too large to read at once[\s\S]*?\nPreview[^\n]*\n/;
const RECORDED_CHANGES: Record<string, FileChange["change"]> = { create: "create", delete: "delete" };

/** A shell that is still running can be recalled under this id. */
export const shellKey = (id: unknown): string => `shell:${string(id) ?? integer(id)}`;

export function startCall(
  { toolName, arguments: input }: Fields,
  cwd: string | undefined,
  writer: TurnWriter,
): CallEvent {
  const args = fields(input);
  // Early versions have one editor tool, whose `command` picks the action.
  switch (toolName === "str_replace_editor" ? args.command : toolName) {
    case "bash":
    case "powershell":
      return writer.command(string(args.command) ?? "", { cwd });
    case "create":
      return writeFileEdit(writer, changeOf(args.path, "create", { added: args.file_text, removed: "" }), {
        content: args.file_text,
      });
    case "edit":
    case "str_replace":
    case "insert":
      return writeFileEdit(
        writer,
        changeOf(args.path, "update", { added: args.new_str, removed: args.old_str ?? "" }),
        { old: args.old_str ?? "", new: args.new_str },
      );
    case "apply_patch":
      return writePatch(writer, string(input) ?? string(args.input ?? args.patch) ?? "");
    default:
      return writer.tool(string(toolName) ?? "", input);
  }
}

/** The CLI's note is always the last line, so nothing that the program printed can be taken for it. */
function applyOutput(command: CommandEvent, text: string, data: Fields, writer: TurnWriter): void {
  const exit = EXIT_NOTE.exec(text);
  const running = RUNNING_NOTE.exec(text);
  const output = text.slice(0, (exit ?? running)?.index);
  if (CUT_NOTICE.test(output)) command.truncated = true;
  const own = output.replace(CUT_NOTICE, "");
  // A later read may repeat what an earlier one gave.
  command.output = own.startsWith(command.output) ? own : `${command.output}\n${own}`;
  const exitCode = integer(fields(data.shellExecution).exitCode) ?? integer(Number(exit?.[1]));
  if (!command.stopped) command.exitCode = exitCode ?? command.exitCode;
  if (!running) return;
  command.background = true;
  writer.remember(shellKey(running[1]), command);
}

function settleEdit(edit: EditEvent, { success, fileEdits }: Fields): void {
  edit.status = success === false ? "failed" : "applied";
  if (edit.files.length > 0) return;
  edit.files = objects(fileEdits).flatMap(({ path, kind }) => changeOf(path, RECORDED_CHANGES[`${kind}`] ?? "update"));
}

export function settleCall(call: CallEvent, data: Fields, writer: TurnWriter): void {
  const failed = data.success === false;
  const text = string(fields(data.result).content) ?? string(fields(data.error).message) ?? "";
  if (call.type === "edit") {
    settleEdit(call, data);
    const isOneFile = writer.wants("contents") && call.files.length === 1;
    if (isOneFile) writer.contents(call.files[0], { patch: hunksOf(fields(data.result).detailedContent) });
  } else if (call.type === "command") {
    applyOutput(call, text, data, writer);
    if (failed && !call.exitCode) stop(call);
    const { sandboxApplied } = fields(fields(data.toolTelemetry).properties);
    if (sandboxApplied !== undefined) call.sandboxed = sandboxApplied === "true";
  } else {
    call.output = text;
    call.failed = failed;
    const args = fields(call.input);
    if (!failed && writer.wants("todos")) writeTodoChange(call.name, args, writer);
    const shell = failed ? undefined : writer.recall(shellKey(args.shellId ?? args.sessionId));
    if (shell?.type !== "command") return;
    if (/^(?:read|write)_/.test(call.name)) applyOutput(shell, text, data, writer);
    else if (call.name.startsWith("stop_") && shell.exitCode === null) stop(shell);
  }
}
