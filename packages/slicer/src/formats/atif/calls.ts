import { type Fields, fields, objects, string } from "../../json.ts";
import type { FileChange } from "../../model.ts";
import type { CallEvent, TurnWriter } from "../../writer.ts";
import { commandText } from "../codex/shell.ts";
import { editorChange, partsOfFile, wholeFile } from "../edits.ts";
import { changeOf, patchChanges, seenFrom } from "../shared.ts";

// The format leaves tools' names and arguments to each agent. These are the usual ones, in lower case.
const SHELLS = new Set([
  ...["bash", "shell", "powershell", "terminal", "execute", "execute_bash", "execute_command", "exec_command"],
  ...["bash_command", "shell_command", "run_shell_command", "run_in_terminal", "local_shell"],
]);
const EDITORS = new Set([
  ...["edit", "multiedit", "replace", "edit_file", "replace_string_in_file"],
  ...["write", "create", "write_file", "create_file"],
  ...["file_editor", "str_replace_editor", "str_replace_based_edit_tool", "apply_patch", "applypatch"],
]);
const SUBAGENTS = new Set(["task", "agent", "delegate", "spawn_agent", "runsubagent"]);
const READERS = new Set([
  ...["read", "view", "ls", "grep", "glob", "read_file", "list_directory", "grep_search"],
  ...["webfetch", "websearch", "web_fetch", "web_search", "think", "todowrite", "update_plan"],
]);
const CHANGES: FileChange["change"][] = ["create", "update", "write", "delete"];

/** A file of an edit that `toAtif` wrote. */
function ownChange({ path, change, text, ...contents }: Fields, writer: TurnWriter): FileChange[] {
  const files = changeOf(path, CHANGES.find((known) => known === change) ?? "write", fields(text));
  writer.contents(files[0], contents);
  return files;
}

const replacement = (args: Fields) => ({
  old: args.old_string ?? args.oldString ?? args.old_str ?? args.oldText ?? args.before,
  new: args.new_string ?? args.newString ?? args.new_str ?? args.newText ?? args.after,
});

function changesOf(args: Fields, writer: TurnWriter): FileChange[] {
  if (args.files) return objects(args.files).flatMap((file) => ownChange(file, writer));
  const patch = string(args.input ?? args.patch ?? args.patchText);
  if (patch) return patchChanges(patch, undefined, writer);
  if (args.command) return editorChange(writer, args, "write") ?? [];
  const path = args.file_path ?? args.filePath ?? args.path;
  const content = args.content ?? args.file_text;
  if (content !== undefined) return wholeFile(writer, path, content, "write");
  return partsOfFile(writer, path, (args.edits ? objects(args.edits) : [args]).map(replacement));
}

/** A call that is not plainly a command or an edit is a tool, which may have changed any file. */
export function startCall(call: Fields, cwd: string | undefined, writer: TurnWriter): CallEvent {
  const name = string(call.function_name) ?? "";
  const args = fields(call.arguments);
  const { event, read_only } = fields(call.extra);
  const kind = event === "tool" ? "" : name.toLowerCase();
  const command = SHELLS.has(kind) && !args.is_input && commandText(args.command ?? args.cmd ?? args.keystrokes);
  if (command) {
    const started = writer.command(command.replace(/\n$/, ""), { cwd: seenFrom(cwd, string(args.workdir)) });
    if (args.run_in_background === true || args.is_background === true) started.background = true;
    return started;
  }
  const files = EDITORS.has(kind) ? changesOf(args, writer) : [];
  if (files.length > 0) return writer.edit(files);
  const tool = writer.tool(name, call.arguments);
  if (read_only === true || READERS.has(kind) || (EDITORS.has(kind) && args.command === "view")) tool.readOnly = true;
  if (SUBAGENTS.has(kind)) tool.subagent = {};
  return tool;
}
