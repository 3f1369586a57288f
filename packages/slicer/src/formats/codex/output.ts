import { type Fields, fields, integer, parseJson, string } from "../../json.ts";
import type { CommandEvent } from "../../model.ts";
import { stop } from "../shared.ts";

/** A shell tool's result, without the wrapper that the model saw. */
export interface ShellResult {
  output: string;
  exitCode?: number;
  /** The process is still running under this id. */
  session?: string;
  stopped?: boolean;
}

const ECHOED_COMMAND = /(?:Command: [\s\S]*?\n)?(?:Chunk ID: \w+\n)?/.source;
const LEADING_EXIT = /(?:Exit code: (?<leadingExit>-?\d+)\n)?/.source;
const WALL_TIME = /Wall time: [^\n]*\n/.source;
const PROCESS_STATE = /(?:Process (?:exited with code (?<exit>-?\d+)|running with session ID (?<session>\d+))\n)?/
  .source;
const COUNTS = /(?:(?:Original token count|Total output lines): \d+\n)*/.source;
const RESULT_HEADER = new RegExp(`^${ECHOED_COMMAND}${LEADING_EXIT}${WALL_TIME}${PROCESS_STATE}${COUNTS}Output:\\n?`);

const CUT_NOTICE = /^(?:(?:Warning: truncated output[^\n]*\n)?Total output lines: \d+\n\n)+/;
const CUT_MARK = /(?:…|\.\.\. ?)\d+ (?:tokens|chars|bytes) (?:truncated|omitted)|\[\.\.\. omitted \d+ of \d+ lines/;
/** Codex keeps this many characters of a command's own output. */
const OUTPUT_CAP = 65_536;
const TIMEOUT_EXIT = 124;

export const withoutCutNotice = (text: string): string => text.replace(CUT_NOTICE, "");

/** Text in none of Codex's result wrappers is its reason for refusing or ending the call. */
export function parseShellResult(text: string): ShellResult {
  const header = RESULT_HEADER.exec(text);
  if (header) {
    const { leadingExit, exit = leadingExit, session } = header.groups ?? {};
    return { output: text.slice(header[0].length), exitCode: integer(Number(exit)), session };
  }
  const { output, metadata } = text.startsWith("{") ? fields(parseJson(text)) : fields(undefined);
  if (typeof output === "string") return { output, exitCode: integer(fields(metadata).exit_code) };
  return { output: text, stopped: true };
}

/** The object that `exec_command` returns to a script. */
export function scriptedResult({ output, exit_code, session_id }: Fields): ShellResult | undefined {
  const text = string(output);
  if (text === undefined) return undefined;
  return { output: text, exitCode: integer(exit_code), session: integer(session_id)?.toString() };
}

/** Adds a result to a command, which may have had earlier ones. */
export function applyResult(command: CommandEvent, { output, exitCode, session, stopped }: ShellResult): void {
  const own = withoutCutNotice(output);
  command.output += own;
  if (own.length < output.length || CUT_MARK.test(own)) command.truncated = true;
  if (session !== undefined) command.background = true;
  const timedOut = exitCode === TIMEOUT_EXIT && output.startsWith("command timed out");
  if (stopped || timedOut || (exitCode !== undefined && exitCode < 0)) stop(command);
  else if (!command.stopped) command.exitCode = exitCode ?? command.exitCode;
}

/** Replaces what the model saw with Codex's own record of the finished process. */
export function applyExecution(command: CommandEvent, item: Fields): void {
  const output = string(item.aggregated_output) ?? `${string(item.stdout) ?? ""}${string(item.stderr) ?? ""}`;
  if (output !== "") {
    command.output = "";
    command.truncated = output.length >= OUTPUT_CAP || undefined;
  }
  applyResult(command, { output, exitCode: integer(item.exit_code), stopped: item.status === "declined" });
}
