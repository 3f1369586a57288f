import { type Fields, fields, objects, string, textOf } from "../../json.ts";
import type { CommandEvent } from "../../model.ts";
import type { CallEvent, TurnWriter } from "../../writer.ts";
import { partsOfFile, wholeFile } from "../edits.ts";
import { hunksOf, stop } from "../shared.ts";

const STATUS = /^Command (?:exited with code (\d{1,15})$|aborted$|timed out after|terminated without)/;
const CUT_NOTE = /^\[Showing (?:lines|last) /;

export function startCall({ name, arguments: input }: Fields, cwd: string | undefined, writer: TurnWriter): CallEvent {
  const args = fields(input);
  switch (name) {
    case "bash":
    case "powershell":
      return writer.command(string(args.command) ?? "", { cwd });
    case "edit": {
      // Early versions make one replacement in a call.
      const edits = Array.isArray(args.edits) ? objects(args.edits) : [args];
      const replacements = edits.map(({ oldText, newText }) => ({ old: oldText, new: newText }));
      return writer.edit(partsOfFile(writer, args.path, replacements));
    }
    case "write":
      return writer.edit(wholeFile(writer, args.path, args.content, "write"));
    default:
      return writer.tool(string(name) ?? "", input);
  }
}

/** Takes the last paragraph off the output if it is such a note. */
function takeNote(command: CommandEvent, note: RegExp): RegExpExecArray | null {
  const gap = command.output.lastIndexOf("\n\n");
  const found = note.exec(command.output.slice(gap === -1 ? 0 : gap + 2));
  if (found) command.output = command.output.slice(0, Math.max(gap, 0));
  return found;
}

/** Any exit code but 0 is an error, and only an error ends with a status. */
function settleCommand(command: CommandEvent, { content, isError, details }: Fields): void {
  command.output = textOf(content);
  const code = isError === true ? takeNote(command, STATUS)?.[1] : undefined;
  if (code) command.exitCode = Number(code);
  else if (isError === true) stop(command);
  else if (isError === false) command.exitCode = 0;
  if (fields(fields(details).truncation).truncated === true) {
    command.truncated = true;
    takeNote(command, CUT_NOTE);
  }
  if (command.output === "(no output)") command.output = "";
}

export function settleCall(call: CallEvent, result: Fields, writer: TurnWriter): void {
  const failed = result.isError === true;
  if (call.type === "command") {
    settleCommand(call, result);
  } else if (call.type === "edit") {
    call.status = failed ? "failed" : "applied";
    if (writer.wants("contents")) writer.contents(call.files[0], { patch: hunksOf(fields(result.details).patch) });
  } else {
    call.output = textOf(result.content);
    call.failed = failed;
  }
}
