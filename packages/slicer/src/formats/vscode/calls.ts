import { type Fields, fields, objects, parseJson, string } from "../../json.ts";
import type { CallEvent, TurnWriter } from "../../writer.ts";
import { partsOfFile, wholeFile } from "../edits.ts";
import { changeOf, writePatch, writeTodos } from "../shared.ts";

export const READ_ONLY_TOOLS = [
  ...["read_file", "list_dir", "file_search", "grep_search", "semantic_search", "test_search", "view_image"],
  ...["search_workspace_symbols", "list_code_usages", "read_project_structure", "get_search_view_results"],
  ...["get_errors", "get_changed_files", "test_failure", "copilot_getNotebookSummary", "read_notebook_cell_output"],
  ...["get_terminal_output", "get_task_output", "terminal_last_command", "terminal_selection"],
  ...["fetch_webpage", "github_repo", "get_vscode_api", "tool_search", "vscode_askQuestions"],
  ...["manage_todo_list", "memory", "think", "task_complete"],
];

const SUBAGENT_TOOLS = ["runSubagent", "search_subagent", "execution_subagent"];

const replaced = ({ filePath, oldString, newString }: Fields, writer: TurnWriter) =>
  partsOfFile(writer, filePath, [{ old: oldString, new: newString }]);

/**
 * Takes the arguments as an object or as JSON text. A command has no folder, since the agent's terminal stays
 * wherever an earlier command left it.
 */
export function startCall(name: unknown, recorded: unknown, writer: TurnWriter): CallEvent {
  const input = typeof recorded === "string" ? (parseJson(recorded) ?? recorded) : recorded;
  const args = fields(input);
  switch (name) {
    case "run_in_terminal": {
      const command = writer.command(string(args.command) ?? "");
      if (args.isBackground === true || args.mode === "async") command.background = true;
      return command;
    }
    case "create_file":
      return writer.edit(wholeFile(writer, args.filePath, args.content, "create"));
    case "replace_string_in_file":
      return writer.edit(replaced(args, writer));
    case "multi_replace_string_in_file":
      return writer.edit(objects(args.replacements).flatMap((replacement) => replaced(replacement, writer)));
    case "insert_edit_into_file":
    case "edit_notebook_file":
      return writer.edit(changeOf(args.filePath, "update"));
    case "apply_patch":
      return writePatch(writer, string(args.input) ?? "");
  }
  const tool = writer.tool(string(name) ?? "", input);
  if (SUBAGENT_TOOLS.includes(tool.name)) tool.subagent = {};
  if (name === "manage_todo_list") writeTodos(writer, args.todoList, "title");
  return tool;
}
