import { type Fields, fields, integer, string, textParts } from "../../json.ts";
import type { CommandEvent } from "../../model.ts";
import type { CallEvent, TurnWriter } from "../../writer.ts";
import { editorChange, markCreated, partsOfFile, wholeFile } from "../edits.ts";
import { stop } from "../shared.ts";

const STATUS_NOTE = /\n\nCommand (?:exited with code -?\d+|timed out after \d+ seconds)$/;
const CHECKBOX = /^ {0,20}[-*] \[([ xX])\] (.+)$/gm;

/** Takes a request's `name` and `arguments`. Early versions put the extension's name before their own tools. */
export function startCall({ name, arguments: input }: Fields, cwd: string | undefined, writer: TurnWriter): CallEvent {
  const args = fields(input);
  switch (name) {
    case "shell":
    case "developer__shell":
      return writer.command(string(args.command) ?? "", { cwd });
    case "edit":
      return writer.edit(partsOfFile(writer, args.path, [{ old: args.before, new: args.after }]));
    case "write":
      return writer.edit(wholeFile(writer, args.path, args.content, "write"));
    case "developer__text_editor": {
      const files = editorChange(writer, args, "write");
      return files
        ? writer.edit(files)
        : Object.assign(writer.tool(name, input), { readOnly: args.command === "view" });
    }
  }
  const tool = writer.tool(string(name) ?? "", input);
  if (name === "delegate" || name === "subagent") tool.subagent = {};
  if (name === "todo__todo_write" || name === "todo_write") {
    const items = [...(string(args.content) ?? "").matchAll(CHECKBOX)];
    writer.todos(items.map(([, mark, text]) => ({ text, status: mark === " " ? "pending" : "completed" })));
  }
  return tool;
}

/** Early versions record no exit code, and call a command that failed a success. */
function settleCommand(command: CommandEvent, [text = "", note]: string[], structured: Fields, failed: boolean): void {
  const output = failed ? text.replace(STATUS_NOTE, "") : text;
  command.output = output === "(no output)" ? "" : output;
  command.exitCode = integer(structured.exit_code) ?? null;
  if (note?.startsWith("[Output exceeded")) command.truncated = true;
  if (failed && !command.exitCode) stop(command);
}

export function settleCall(call: CallEvent, args: Fields, { status, value, error }: Fields): void {
  const { content = value, isError, structuredContent, _meta } = fields(value);
  const failed = status === "error" || isError === true;
  const texts = textParts(error ?? content);
  if (call.type === "command") {
    settleCommand(call, texts, fields(structuredContent), failed);
  } else if (call.type === "edit") {
    call.status = failed ? "failed" : "applied";
    const [file] = call.files;
    if (file?.change === "write" && texts[0]?.startsWith("Created ")) markCreated(file, args.content);
  } else {
    call.output = texts.join("\n");
    call.failed = failed;
    if (call.subagent) call.subagent.id = string(fields(_meta).subagent_session_id);
  }
}
