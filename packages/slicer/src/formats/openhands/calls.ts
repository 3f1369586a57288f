import { type Fields, fields, string, textOf } from "../../json.ts";
import type { CallEvent, TurnWriter } from "../../writer.ts";
import { editorChange, markCreated, partsOfFile, wholeFile } from "../edits.ts";
import { changeOf, writePatch, writeTodos } from "../shared.ts";
import type { Terminal } from "./terminal.ts";

const isTerminal = (name: unknown) => name === "terminal" || name === "execute_bash";

export function startCall(name: unknown, args: Fields, writer: TurnWriter): CallEvent {
  if (isTerminal(name) && args.command && args.is_input !== true) return writer.command(string(args.command) ?? "");
  switch (name) {
    case "file_editor":
    case "str_replace_editor":
    case "planning_file_editor":
      if (args.command === "view") return Object.assign(writer.tool(name, args), { readOnly: true });
      return writer.edit(editorChange(writer, args, "create") ?? changeOf(args.path, "write"));
    case "edit":
      return writer.edit(partsOfFile(writer, args.file_path, [{ old: args.old_string, new: args.new_string }]));
    case "write_file":
      return writer.edit(wholeFile(writer, args.file_path, args.content, "write"));
    case "apply_patch":
      return writePatch(writer, string(args.patch) ?? "");
  }
  const tool = writer.tool(string(name) ?? "", args);
  if (name === "task" || name === "delegate") tool.subagent = {};
  return tool;
}

/** Takes an observation, or an event that says why there is none. */
export function settleCall(call: CallEvent, event: Fields, terminal: Terminal, writer: TurnWriter): void {
  const refusal = { is_error: true, content: event.error ?? event.rejection_reason };
  const observation: Fields = event.observation ? fields(event.observation) : refusal;
  const failed = observation.is_error === true;
  if (call.type === "command") {
    terminal.settle(call, observation);
  } else if (call.type === "edit") {
    call.status = failed ? "failed" : "applied";
    const [file] = call.files;
    if (file?.change === "write" && observation.prev_exist === false) markCreated(file, observation.new_content);
  } else {
    const { command, task_list } = fields(call.input);
    call.output = textOf(observation.content);
    call.failed = failed;
    if (failed) return;
    if (isTerminal(call.name)) terminal.poll(command, observation);
    if (call.name === "task_tracker" && command === "plan") writeTodos(writer, task_list, "title");
  }
}
