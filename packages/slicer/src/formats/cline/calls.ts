import { type Fields, fields, isFields, objects, parseJson, string, textOf } from "../../json.ts";
import type { CommandEvent } from "../../model.ts";
import type { CallEvent, TurnWriter } from "../../writer.ts";
import { partsOfFile, wholeFile } from "../edits.ts";
import { changeOf, shellQuote, stop, writePatch } from "../shared.ts";

const EXIT_ERROR = /^Command (?:failed: Command )?exited with code (\d{1,15})$/;
const STATUS_LINE = /^\[Command (?:exited with code|terminated by signal) \w+\]\n?/;

/** A command is shell text, or a program and its arguments. */
function commandText(command: unknown): string {
  const { command: program, args } = fields(command);
  const words = Array.isArray(args) ? args.map((word) => shellQuote(string(word) ?? "")) : [];
  return string(command) ?? [string(program) ?? "", ...words].join(" ");
}

function editorChange({ path, old_text, new_text, insert_line }: Fields, writer: TurnWriter) {
  if (typeof insert_line === "number") return changeOf(path, "update", { added: new_text, removed: "" });
  return old_text
    ? partsOfFile(writer, path, [{ old: old_text, new: new_text }])
    : wholeFile(writer, path, new_text, "create");
}

/** One call may run several commands, each of which is an event. */
export function startCall({ name, input }: Fields, cwd: string | undefined, writer: TurnWriter): CallEvent[] {
  const args = fields(input);
  switch (name) {
    case "run_commands":
      return [args.commands ?? input].flat().map((command) => writer.command(commandText(command), { cwd }));
    case "editor":
      return [writer.edit(editorChange(args, writer))];
    case "apply_patch":
      return [writePatch(writer, string(input) ?? string(args.input) ?? "")];
    case "submit_and_exit":
      writer.message("assistant", string(args.summary) ?? "");
      return [];
  }
  const tool = writer.tool(string(name) ?? "", input);
  if (name === "spawn_agent" || name === "team_run_task") tool.subagent = {};
  return [tool];
}

function settleCommand(command: CommandEvent, { result, error, success }: Fields): void {
  const text = string(result) ?? "";
  command.output = success === false ? text.replace(STATUS_LINE, "") : text;
  if (text.includes("\n[... output truncated: ")) command.truncated = true;
  const code = EXIT_ERROR.exec(string(error) ?? "")?.[1];
  if (success === true) command.exitCode = 0;
  else if (code) command.exitCode = Number(code);
  else if (success === false) stop(command);
}

/** A tool's result is `{ result, error, success }` for each thing that it was asked, as a list or as JSON text. */
export function settleCalls(calls: CallEvent[], { content, is_error }: Fields): void {
  const decoded = typeof content === "string" ? parseJson(content) : content;
  const results = isFields(decoded) ? [decoded] : objects(decoded);
  const failed = is_error === true || results.some(({ success }) => success === false);
  for (const [index, call] of calls.entries()) {
    if (call.type === "command") {
      settleCommand(call, is_error === true ? { success: false, result: content } : (results[index] ?? {}));
    } else if (call.type === "edit") {
      call.status = failed ? "failed" : "applied";
    } else {
      const texts = results.flatMap(({ error, result }) => string(error) ?? string(result) ?? []);
      call.output = texts.join("\n") || textOf(content);
      call.failed = failed;
    }
  }
}
