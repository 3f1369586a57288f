import type { Located } from "../../io/document.ts";
import { type Fields, fields, integer, objects, string } from "../../json.ts";
import type { FileChange } from "../../model.ts";
import type { TurnWriter } from "../../writer.ts";
import { changeOf, patchChanges, seenFrom, stop } from "../shared.ts";

/** A session in the shape that `opencode export` prints: each message is `{ info, parts }`. */
export interface Session {
  info: Fields;
  messages: Located[];
}

const CUT_NOTICE = /^\.\.\.output truncated\.\.\.\n\nFull output saved to: [^\n]*\n\n/;
const TOOL_NOTE = /\n{0,2}<(shell|bash)_metadata>\n([^<]*)<\/\1_metadata>\s*$/;
const KILLED = /terminated command|aborted the command/;

function writeCommand(state: Fields, cwd: string | undefined, writer: TurnWriter): void {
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
}

function changesOf(tool: unknown, { input, metadata }: Fields): FileChange[] | undefined {
  const { filePath, oldString, newString, content, patchText } = fields(input);
  const { exists } = fields(metadata);
  const text = { added: newString ?? content, removed: exists === false ? "" : oldString };
  if (tool === "edit" || tool === "multiedit") return changeOf(filePath, oldString === "" ? "write" : "update", text);
  if (tool === "write") return changeOf(filePath, exists === undefined ? "write" : exists ? "update" : "create", text);
  return tool === "apply_patch" || tool === "patch" ? patchChanges(string(patchText) ?? "") : undefined;
}

function writeCall(part: Fields, cwd: string | undefined, writer: TurnWriter): void {
  const state = fields(part.state);
  const files = changesOf(part.tool, state);
  const failed = state.status === "error";
  if (part.tool === "bash" || part.tool === "shell") {
    writeCommand(state, cwd, writer);
  } else if (files) {
    const edit = writer.edit(files);
    if (failed || state.status === "completed") edit.status = failed ? "failed" : "applied";
  } else {
    const tool = writer.tool(string(part.tool) ?? "", state.input);
    tool.output = string(state.output) ?? string(state.error);
    tool.failed = failed;
    if (part.tool === "task") tool.subagent = { id: string(fields(state.metadata).sessionId) };
  }
}

function writeReply(info: Fields, parts: Fields[], folder: string | undefined, writer: TurnWriter): void {
  const { created, completed } = fields(info.time);
  writer.describe({ model: string(info.modelID) });
  for (const part of parts) {
    writer.time(fields(part.time ?? fields(part.state).time).start ?? created);
    if (part.type === "text") writer.message(part.synthetic ? "system" : "assistant", string(part.text) ?? "");
    else if (part.type === "tool") writeCall(part, string(fields(info.path).cwd) ?? folder, writer);
  }
  writer.time(completed);
  writer.touch();
  if (fields(info.error).name === "MessageAbortedError") writer.interrupt();
}

function writeUserMessage(info: Fields, parts: Fields[], session: Fields, writer: TurnWriter): void {
  const texts = parts.filter((part) => part.type === "text" && !part.ignored);
  const joined = (some: Fields[]) => some.map((part) => string(part.text) ?? "").join("\n");
  const typed = texts.filter((part) => !part.synthetic);
  const delegated = string(parts.find((part) => part.type === "subtask")?.prompt);
  const prompt = typed.length > 0 ? joined(typed) : delegated;
  const injected = joined(texts);
  if (prompt === undefined) writer.message(writer.isBounce(injected) ? "hook" : "system", injected);
  else writer.prompt(prompt, { id: string(info.id), sessionId: string(session.id), cwd: string(session.directory) });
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
  }
}
