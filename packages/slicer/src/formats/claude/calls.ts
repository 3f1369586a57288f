import { type Fields, fields, objects, string, textOf } from "../../json.ts";
import type { EditEvent } from "../../model.ts";
import type { CallEvent, TurnWriter } from "../../writer.ts";
import { changeOf, textOfEdit } from "../shared.ts";
import { writeRecordedPatch, writeTodoChange } from "./extras.ts";
import { noteSavedOutput } from "./saved-output.ts";
import { applyTaskResult, settleCommand } from "./shell.ts";

function replacement(input: Fields) {
  const parts = Array.isArray(input.edits) ? objects(input.edits) : [input];
  const all = (name: string) => parts.map((part) => string(part[name]) ?? "").join("\n");
  return { added: all("new_string"), removed: all("old_string") };
}

export function startCall(block: Fields, cwd: string | undefined, writer: TurnWriter): CallEvent {
  const input = fields(block.input);
  switch (block.name) {
    case "Bash":
    case "PowerShell": {
      const command = writer.command(string(input.command) ?? "", { cwd });
      if (input.run_in_background === true) command.background = true;
      if (input.dangerouslyDisableSandbox === true) command.sandboxed = false;
      return command;
    }
    case "Edit":
    case "MultiEdit":
      return writer.edit(changeOf(input.file_path, input.old_string === "" ? "write" : "update", replacement(input)));
    case "NotebookEdit":
      return writer.edit(changeOf(input.notebook_path, "update"));
    case "Write":
      return writer.edit(changeOf(input.file_path, "write"));
    default: {
      const tool = writer.tool(string(block.name) ?? "", block.input);
      if (block.name === "Agent" || block.name === "Task") tool.subagent = {};
      return tool;
    }
  }
}

function settleEdit(edit: EditEvent, failed: boolean, { type, content, originalFile }: Fields): void {
  edit.status = failed ? "failed" : "applied";
  const [file] = edit.files;
  if (!file || (type !== "create" && type !== "update")) return;
  file.change = type;
  Object.assign(file, textOfEdit({ added: content, removed: type === "create" ? "" : originalFile }));
}

export function settleCall(call: CallEvent, block: Fields, record: Fields, writer: TurnWriter): void {
  const failed = block.is_error === true;
  const details = fields(record.toolUseResult);
  if (call.type === "edit") {
    settleEdit(call, failed, details);
    writeRecordedPatch(call, details, writer);
  } else if (call.type === "command") {
    settleCommand(call, textOf(block.content), failed, record, writer);
  } else {
    call.output = textOf(block.content);
    call.failed = failed;
    noteSavedOutput(call);
    writer.took(call, details.totalDurationMs ?? details.durationMs);
    if (details.status === "async_launched") call.background = true;
    const run = call.name === "Workflow" ? details.runId : undefined;
    const id = string(details.agentId ?? details.resumedAgentId ?? run);
    if (id) call.subagent = { ...call.subagent, id };
    if (failed) return;
    applyTaskResult(call.name, fields(call.input), details, writer);
    writeTodoChange(call, details, writer);
  }
}
