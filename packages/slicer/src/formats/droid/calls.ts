import { type Fields, fields, objects, string, textOf } from "../../json.ts";
import type { CommandEvent } from "../../model.ts";
import type { CallEvent, TurnWriter } from "../../writer.ts";
import { partsOfFile, wholeFile } from "../edits.ts";
import { stop, writePatch, writeTodos } from "../shared.ts";

const EXIT_NOTE = "\n\n[Process exited with code ";
const HEADING =
  /^(?:Error: Command (?:failed \(exit code: (\d{1,15})\)|not found\.[^\n]*|not executable\.[^\n]*)\n?|Command completed successfully$)/;
const TIMEOUT_NOTICE = /^Command timed out after[^\n]*(?:\n\nPartial output before timeout:\n)?/;
const CUT_NOTE = "\n\nFull command output saved to: ";
const SUBAGENT_ID = /^session_id: ([\w-]+)$/m;

export function startCall({ name, input }: Fields, cwd: string | undefined, writer: TurnWriter): CallEvent {
  const args = fields(input);
  switch (name) {
    case "Execute":
      return writer.command(string(args.command) ?? "", args.fireAndForget ? { cwd, background: true } : { cwd });
    case "Edit":
    case "MultiEdit": {
      const changes = Array.isArray(args.changes) ? objects(args.changes) : [args];
      const replacements = changes.map(({ old_str, new_str }) => ({ old: old_str, new: new_str }));
      return writer.edit(partsOfFile(writer, args.file_path, replacements));
    }
    case "Create":
      return writer.edit(wholeFile(writer, args.file_path, args.content, "write"));
    case "ApplyPatch":
      return writePatch(writer, string(input) ?? string(args.input ?? args.patch) ?? "");
  }
  const tool = writer.tool(string(name) ?? "", input);
  if (name === "Task") tool.subagent = {};
  return tool;
}

/** Droid's own note of the exit code comes last. A command that timed out or was killed has none. */
function settleCommand(command: CommandEvent, text: string, failed: boolean): void {
  const note = text.lastIndexOf(EXIT_NOTE);
  const noted = note === -1 ? undefined : /^(\d{1,15})\]$/.exec(text.slice(note + EXIT_NOTE.length))?.[1];
  const body = noted ? text.slice(0, note) : text;
  const heading = HEADING.exec(body);
  const code = noted ?? heading?.[1];
  const cut = body.lastIndexOf(CUT_NOTE);
  if (cut !== -1) command.truncated = true;
  command.output = body.slice(heading?.[0].length, cut === -1 ? undefined : cut);
  if (TIMEOUT_NOTICE.test(body)) {
    command.output = command.output.replace(TIMEOUT_NOTICE, "");
    stop(command);
  } else if (code && (code !== "0" || !failed)) command.exitCode = Number(code);
  else if (failed) stop(command);
}

/** The list is text, such as `1. [completed] Fix it`. Early versions have a list of objects. */
function todosOf({ todos }: Fields): unknown {
  const lines = string(todos)?.matchAll(/^[\d.\-* ]{0,9}\[(\w{1,20})\] (.+)$/gm);
  return lines ? [...lines].map(([, status, content]) => ({ content, status })) : todos;
}

export function settleCall(call: CallEvent, { content, is_error }: Fields, writer: TurnWriter): void {
  const text = textOf(content);
  // Early versions mark an error only by its opening.
  const failed = typeof is_error === "boolean" ? is_error : text.startsWith("Error: ");
  if (call.type === "command") {
    if (failed || !call.background) settleCommand(call, text, failed);
  } else if (call.type === "edit") {
    call.status = failed || text.startsWith('{"success":false') ? "failed" : "applied";
  } else {
    call.output = text;
    call.failed = failed;
    if (call.subagent) call.subagent.id = SUBAGENT_ID.exec(text)?.[1];
    if (call.name === "TodoWrite" && !failed) writeTodos(writer, todosOf(fields(call.input)), "content");
  }
}
