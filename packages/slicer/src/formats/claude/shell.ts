import { boolean, type Fields, fields, integer, isFields, string } from "../../json.ts";
import type { CommandEvent } from "../../model.ts";
import type { TurnWriter } from "../../writer.ts";
import { stop } from "../shared.ts";
import { noteSavedOutput } from "./saved-output.ts";
import { tagged } from "./user-text.ts";

const EXIT_LINE = /^Exit code (\d+)(?:\n|$)/;
const KILLED_LINE = /^(?:Command timed out after |\[Request interrupted by user|Command was aborted)[^\n]*\n?/;
const BACKGROUND_NOTICE = /^Command (?:running in background|did not complete within|was manually backgrounded)/;
const BACKGROUND_ID = /\bID: ([\w-]+)/;
const CUT_MARK = /\.\.\. \[\d+ (?:lines|characters) truncated\] \.\.\./;
const CLI_NOTES = /^\(Bash completed with no output\)$|(?:^|\n)Shell cwd was reset to [^\n]*$/;
const ERROR_WRAPPER = /^<tool_use_error>|<\/tool_use_error>$/g;
/** Claude Code does not report exit code 1 from these programs as an error. */
const LENIENT_PROGRAM = /(?:^|[|;&(\n]) *(?:(?:git )?[ef]?grep|rg|diff|find|test|\[)\s/;
const NOTIFIED_EXIT = /exit code (\d+)\)?$/;

const streams = ({ stdout, stderr }: Fields) => [string(stdout), string(stderr)].filter(Boolean).join("\n");

/** Only an error result opens with the CLI's exit line. Without one, the command never ran to its end. */
function settleError(command: CommandEvent, text: string): void {
  const exit = EXIT_LINE.exec(text);
  command.output = exit ? text.slice(exit[0].length) : text.replace(ERROR_WRAPPER, "");
  if (exit && !KILLED_LINE.test(command.output)) command.exitCode = integer(Number(exit[1])) ?? null;
  else stop(command);
  if (exit) command.output = command.output.replace(KILLED_LINE, "");
}

function settleSuccess(command: CommandEvent, text: string, details: unknown, writer: TurnWriter): void {
  const recorded = isFields(details) && typeof details.stdout === "string" ? details : undefined;
  const noticed = !recorded && BACKGROUND_NOTICE.test(text) ? BACKGROUND_ID.exec(text)?.[1] : undefined;
  const taskId = string(fields(details).backgroundTaskId) ?? noticed;
  command.output = recorded ? streams(recorded) : text;
  if (taskId || command.background) {
    command.background = true;
    if (!recorded) command.output = "";
    writer.remember(taskId, command);
    return;
  }
  const mayBeNonZero = recorded ? recorded.returnCodeInterpretation : LENIENT_PROGRAM.test(command.command);
  if (!mayBeNonZero) command.exitCode = 0;
}

export function settleCommand(
  command: CommandEvent,
  text: string,
  failed: boolean,
  record: Fields,
  writer: TurnWriter,
) {
  const details = fields(record.toolUseResult);
  if (failed) settleError(command, text);
  else settleSuccess(command, text, record.toolUseResult, writer);
  if (details.interrupted === true || record.toolCallEnded === "stopped_during_run") stop(command);
  noteSavedOutput(command, string(details.persistedOutputPath));
  if (CUT_MARK.test(command.output)) command.truncated = true;
  command.output = command.output.replace(CLI_NOTES, "");
  command.sandboxed = boolean(record.sandboxed) ?? command.sandboxed;
}

function settleLate(command: CommandEvent, status: unknown, exitCode: number | undefined): void {
  if (status === "killed" || status === "stopped") stop(command);
  else if (exitCode !== undefined && !command.stopped) command.exitCode = exitCode;
}

export function applyNotifications(text: string, writer: TurnWriter): void {
  for (const notice of text.split("<task-notification>")) {
    const command = writer.recall(tagged(notice, "tool-use-id")) ?? writer.recall(tagged(notice, "task-id"));
    if (command?.type === "tool") writer.took(command, Number(tagged(notice, "duration_ms")));
    if (command?.type !== "command") continue;
    const code = NOTIFIED_EXIT.exec(tagged(notice, "summary") ?? "")?.[1];
    settleLate(command, tagged(notice, "status"), integer(Number(code)));
    writer.answered(command);
  }
}

/** Joins what the tools that watch or end a background command report to that command. */
export function applyTaskResult(tool: string, input: Fields, details: Fields, writer: TurnWriter): void {
  const command = writer.recall(input.task_id ?? input.bash_id ?? input.shell_id);
  if (command?.type !== "command") return;
  if (tool === "TaskOutput") {
    const task = fields(details.task);
    command.output = string(task.output) ?? command.output;
    settleLate(command, task.status, integer(task.exitCode));
  } else if (tool === "BashOutput") {
    command.output = [command.output, streams(details)].filter(Boolean).join("\n");
    settleLate(command, details.status, integer(details.exitCode));
  } else if (["KillShell", "KillBash", "TaskStop"].includes(tool) && command.exitCode === null) {
    stop(command);
  }
}
