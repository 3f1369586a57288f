import type { Located } from "../../io/document.ts";
import { amount, type Fields, fields, objects, string, textOf } from "../../json.ts";
import type { CallEvent, TurnWriter } from "../../writer.ts";
import { changeOf, hunksOf, seenFrom, stop, writeFileEdit, writeTodos } from "../shared.ts";
import { isSummaryReply } from "./history.ts";
import { settleCommand } from "./shell.ts";

export interface Session {
  header: Fields;
  opening: Fields | undefined;
  messages: Located[];
}

const WORKSPACE = /^(?:- \*\*Workspace Directories:\*\*\n\s*- |I'm currently working in the directory: )(.+)$/m;
const ATTACHED_FILES = /\n?--- Content from referenced files ---[\s\S]*$/;
const HOOK_CONTEXT = /\n{0,2}<hook_context>(?:(?!<hook_context>)[\s\S])*?<\/hook_context>\s*/g;
const INJECTED = /^(?:<session_context>|<state_snapshot>|System: Please continue\.|This is the Gemini CLI\.)/;
const INTERRUPTION_FILLER = "[The previous response was interrupted before it completed.]";

function spokenText(content: unknown): string {
  if (typeof content === "string") return content;
  const parts = objects(content).filter((part) => !part.thought);
  return parts.map((part) => string(part.text) ?? "").join("");
}

/** An interrupted call is named only among the message's parts, and has only its result in `toolCalls`. */
function callsOf({ content, toolCalls }: Fields): Fields[] {
  const recorded = objects(toolCalls);
  const requested = objects(content).flatMap((part) => (part.functionCall ? [fields(part.functionCall)] : []));
  if (recorded.length === 0) return requested;
  return recorded.map((call) => ({ ...requested.find(({ id }) => id === call.id), ...call }));
}

function writeCall(call: Fields, cwd: string | undefined, writer: TurnWriter): CallEvent {
  const args = fields(call.args);
  const response = fields(fields(objects(call.result)[0]?.functionResponse).response);
  const text = string(response.output) ?? string(response.error);
  const failed = call.status === "error" || call.status === "cancelled" || response.error !== undefined;
  if (call.name === "run_shell_command") {
    const folder = seenFrom(cwd, string(args.dir_path ?? args.directory));
    const command = writer.command(string(args.command) ?? "", { cwd: folder });
    if (text !== undefined) settleCommand(command, text, call.resultDisplay);
    if (failed && !command.exitCode) stop(command);
    return command;
  }
  if (call.name === "replace" || call.name === "write_file") {
    const { isNewFile, filePath = args.file_path, fileDiff } = fields(call.resultDisplay);
    const existed = isNewFile === false || (call.name === "replace" && args.old_string !== "");
    const written = { added: args.new_string ?? args.content, removed: isNewFile === true ? "" : args.old_string };
    const files = changeOf(filePath, isNewFile === true ? "create" : existed ? "update" : "write", written);
    const edit = writeFileEdit(writer, files, { content: args.content, old: args.old_string, new: args.new_string });
    if (writer.wants("contents")) writer.contents(files[0], { patch: hunksOf(fileDiff) });
    if (failed || call.status === "success") edit.status = failed ? "failed" : "applied";
    return edit;
  }
  const tool = writer.tool(string(call.name) ?? "", call.args);
  tool.output = text;
  tool.failed = failed;
  if (typeof call.agentId === "string") tool.subagent = { id: call.agentId };
  if (call.name === "write_todos" && !failed) writeTodos(writer, args.todos, "description");
  return tool;
}

/** Gemini's input includes what was cached, and its output leaves out the thoughts. */
function writeUsage({ tokens, model }: Fields, writer: TurnWriter): void {
  const { input, tool, cached, output, thoughts } = fields(tokens);
  const fresh = amount(input) + amount(tool) - amount(cached);
  writer.usage({
    model,
    input: fresh,
    cacheRead: cached,
    output: amount(output) + amount(thoughts),
    reasoning: thoughts,
  });
}

function writeReply(record: Fields, cwd: string | undefined, writer: TurnWriter): void {
  const text = spokenText(record.content);
  if (text === INTERRUPTION_FILLER) {
    // The filler is written on resume, which may be days later.
    writer.time(undefined);
    writer.interrupt();
    return;
  }
  writer.describe({ model: string(record.model) });
  writer.message("assistant", text);
  const calls = callsOf(record);
  if (writer.wants("usage")) writeUsage(record, writer);
  for (const call of calls) {
    const event = writeCall(call, cwd, writer);
    // A call is stamped again when it ends.
    const isTimed = call.result !== undefined && !("background" in event) && writer.wants("durations");
    if (isTimed) writer.took(event, Date.parse(`${call.timestamp}`) - Date.parse(event.at ?? ""));
  }
  if (calls.length > 0 && calls.every(({ status }) => status === "cancelled")) writer.interrupt();
}

/** The prompt in a `user` record, if it holds one. */
export function promptOf({ content, displayContent }: Fields): string | undefined {
  if (objects(content).some((part) => "functionResponse" in part)) return undefined;
  const text = (textOf(displayContent) || textOf(content)).replace(ATTACHED_FILES, "").replace(HOOK_CONTEXT, "");
  return text === "" || INJECTED.test(text) ? undefined : text;
}

export function writeSession(session: Session, root: string | undefined, writer: TurnWriter): void {
  const { header, messages } = session;
  const opening = textOf(session.opening?.content);
  const workspace = INJECTED.test(opening) ? WORKSPACE.exec(opening)?.[1] : undefined;
  const cwd = workspace ?? root ?? (Array.isArray(header.directories) ? string(header.directories[0]) : undefined);
  for (const [index, { record, offset }] of messages.entries()) {
    if (isSummaryReply(record) || isSummaryReply(messages[index + 1]?.record)) continue;
    writer.seek(offset);
    writer.time(record.timestamp);
    const prompt = record.type === "user" ? promptOf(record) : undefined;
    if (prompt !== undefined)
      writer.prompt(prompt, { id: string(record.id), sessionId: string(header.sessionId), cwd });
    else if (record.type === "gemini") writeReply(record, cwd, writer);
    else if (record.type === "error") writer.message("system", textOf(record.content));
    else if (record.type === "info" && textOf(record.content) === "Request cancelled.") writer.interrupt();
  }
}
