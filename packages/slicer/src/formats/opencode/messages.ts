import type { Located } from "../../io/document.ts";
import { amount, type Fields, fields, integer, objects, string } from "../../json.ts";
import type { CommandEvent, EditEvent } from "../../model.ts";
import type { CallEvent, TurnDetails, TurnWriter } from "../../writer.ts";
import { changeOf, hunksOf, seenFrom, stop, writeFileEdit, writePatch, writeTodos } from "../shared.ts";

/** A session in the shape that `opencode export` prints: each message is `{ info, parts }`. */
export interface Session {
  info: Fields;
  messages: Located[];
}

const CUT_NOTICE = /^\.\.\.output truncated\.\.\.\n\nFull output saved to: [^\n]*\n\n/;
const TOOL_NOTE = /\n{0,2}<(shell|bash)_metadata>\n([^<]*)<\/\1_metadata>\s*$/;
const KILLED = /terminated command|aborted the command/;

function writeCommand(state: Fields, cwd: string | undefined, writer: TurnWriter): CommandEvent {
  const { command: text, workdir } = fields(state.input);
  const { exit, truncated, output: partial } = fields(state.metadata);
  const output = string(state.output) ?? string(partial) ?? string(state.error) ?? "";
  const note = TOOL_NOTE.exec(output);
  const own = output.slice(0, note?.index).replace(CUT_NOTICE, "");
  const command = writer.command(string(text) ?? "", {
    cwd: seenFrom(cwd, string(workdir)),
    output: own === "(no output)" ? "" : own,
    exitCode: integer(exit) ?? null,
  });
  if (truncated === true || note?.[2]?.includes("truncated")) command.truncated = true;
  if (state.status === "error" || exit === null || KILLED.test(note?.[2] ?? "")) stop(command);
  return command;
}

function writeEdit(tool: unknown, { input, metadata }: Fields, writer: TurnWriter): EditEvent | undefined {
  const { filePath, oldString, newString, content, patchText } = fields(input);
  const { exists, diff } = fields(metadata);
  if (tool === "apply_patch" || tool === "patch") return writePatch(writer, string(patchText) ?? "");
  if (tool !== "edit" && tool !== "multiedit" && tool !== "write") return undefined;
  const written = exists === undefined ? "write" : exists ? "update" : "create";
  const change = tool === "write" ? written : oldString === "" ? "write" : "update";
  const files = changeOf(filePath, change, { added: newString ?? content, removed: exists === false ? "" : oldString });
  if (writer.wants("contents")) writer.contents(files[0], { patch: hunksOf(diff) });
  return writeFileEdit(writer, files, { content, old: oldString, new: newString });
}

function writeCall(name: unknown, state: Fields, cwd: string | undefined, writer: TurnWriter): CallEvent {
  if (name === "bash" || name === "shell") return writeCommand(state, cwd, writer);
  const failed = state.status === "error";
  const edit = writeEdit(name, state, writer);
  if (edit) {
    if (failed || state.status === "completed") edit.status = failed ? "failed" : "applied";
    return edit;
  }
  const tool = writer.tool(string(name) ?? "", state.input);
  tool.output = string(state.output) ?? string(state.error);
  tool.failed = failed;
  if (name === "task") tool.subagent = { id: string(fields(state.metadata).sessionId) };
  if (name === "todowrite" && !failed) writeTodos(writer, fields(state.input).todos, "content");
  return tool;
}

/** Older versions count the reasoning as part of the output, and newer ones beside it. The total tells which. */
function writeUsage({ tokens, modelID, cost }: Fields, writer: TurnWriter): void {
  const { total, input, output, reasoning, cache } = fields(tokens);
  const { read, write } = fields(cache);
  const isBeside =
    amount(reasoning) > amount(output) || amount(total) > amount(input) + amount(output) + amount(read) + amount(write);
  const all = amount(output) + (isBeside ? amount(reasoning) : 0);
  writer.usage({ model: modelID, input, cacheRead: read, cacheWrite: write, output: all, reasoning, cost });
}

function writeReply(info: Fields, parts: Fields[], folder: string | undefined, writer: TurnWriter): void {
  const { created, completed } = fields(info.time);
  writer.describe({ model: string(info.modelID) });
  for (const part of parts) {
    writer.time(fields(part.time ?? fields(part.state).time).start ?? created);
    if (part.type === "text") writer.message(part.synthetic ? "system" : "assistant", string(part.text) ?? "");
    if (part.type !== "tool") continue;
    const state = fields(part.state);
    const { start, end } = fields(state.time);
    writer.took(
      writeCall(part.tool, state, string(fields(info.path).cwd) ?? folder, writer),
      Number(end) - Number(start),
    );
  }
  writer.time(completed);
  writer.touch();
  if (fields(info.error).name === "MessageAbortedError") writer.interrupt();
}

/** A fork's copies keep their times. What was undone stays in the session until the next prompt deletes it. */
function detailsOf(message: Fields, session: Fields): TurnDetails {
  const [id, undoneFrom] = [string(message.id), string(fields(session.revert).messageID)];
  return {
    id,
    sessionId: string(session.id),
    cwd: string(session.directory),
    agentVersion: string(session.version),
    inherited: Number(fields(message.time).created) < Number(fields(session.time).created),
    rewound: id !== undefined && undoneFrom !== undefined && id >= undoneFrom,
  };
}

function writeUserMessage(info: Fields, parts: Fields[], session: Fields, writer: TurnWriter): void {
  const texts = parts.filter((part) => part.type === "text" && !part.ignored);
  const joined = (some: Fields[]) => some.map((part) => string(part.text) ?? "").join("\n");
  const typed = texts.filter((part) => !part.synthetic);
  const delegated = string(parts.find((part) => part.type === "subtask")?.prompt);
  const prompt = typed.length > 0 ? joined(typed) : delegated;
  const injected = joined(texts);
  if (prompt === undefined) writer.message(writer.isBounce(injected) ? "hook" : "system", injected);
  else writer.prompt(prompt, detailsOf(info, session));
}

export function writeSession(session: Session, writer: TurnWriter): void {
  for (const { record, offset } of session.messages) {
    const info = fields(record.info);
    const parts = objects(record.parts);
    const isCompactionSummary = info.summary === true;
    writer.seek(offset);
    writer.time(fields(info.time).created);
    if (info.role === "user") writeUserMessage(info, parts, session.info, writer);
    else if (info.role === "assistant" && !isCompactionSummary) {
      writeReply(info, parts, string(session.info.directory), writer);
    }
    if (info.role === "assistant" && writer.wants("usage")) writeUsage(info, writer);
  }
}
