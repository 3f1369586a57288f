import { basename } from "node:path";
import type { JsonLinesFormat } from "../../format.ts";
import { type Fields, fields, isFields, objects, string, textOf } from "../../json.ts";
import type { FileChange } from "../../model.ts";
import type { TurnWriter } from "../../writer.ts";
import { changeOf, writeFileEdit, writePatch, writeTodos } from "../shared.ts";
import { discover } from "./discover.ts";

const QUERY_OPENING = "<user_query>";
const QUERY_END = "</user_query>";
/** Cursor puts this in place of the model's reasoning. */
const REDACTION = "[REDACTED]";
const CHANGE_BY_TOOL = new Map<unknown, FileChange["change"]>([
  ["Write", "write"],
  ["Delete", "delete"],
  ["StrReplace", "update"],
  ["Edit", "update"],
  ["MultiEdit", "update"],
  ["EditNotebook", "update"],
]);

/** Cursor wraps what the user typed, and puts its own context in other tags. */
function promptOf(record: Fields): string | undefined {
  if (record.role !== "user") return undefined;
  const text = textOf(fields(record.message).content).trim();
  const start = text.indexOf(QUERY_OPENING);
  const end = text.endsWith(QUERY_END) ? text.length - QUERY_END.length : text.lastIndexOf(QUERY_END);
  if (start !== -1 && end > start) return text.slice(start + QUERY_OPENING.length, end).trim();
  return text === "" || /^<[a-z_]+>/.test(text) ? undefined : text;
}

/** No results are recorded, so exit codes and the fate of edits stay unknown. */
function writeCall({ name, input }: Fields, writer: TurnWriter): void {
  const args = fields(input);
  const change = CHANGE_BY_TOOL.get(name);
  if (name === "Shell") {
    const command = writer.command(string(args.command) ?? "", { cwd: string(args.working_directory) || undefined });
    if (args.is_background === true || args.block_until_ms === 0) command.background = true;
  } else if (name === "ApplyPatch") {
    writePatch(writer, string(input) ?? string(args.patch) ?? "");
  } else if (change) {
    const asked = { content: args.contents ?? args.content, old: args.old_string, new: args.new_string };
    writeFileEdit(writer, changeOf(args.path ?? args.file_path ?? args.target_notebook, change), asked);
  } else {
    const tool = writer.tool(string(name) ?? "", input);
    if (name === "Task" || name === "Subagent") tool.subagent = {};
    if (name !== "TodoWrite") return;
    if (args.merge !== true) writeTodos(writer, args.todos, "content");
    else for (const { id, content, status } of objects(args.todos)) writer.todo({ id, text: content, status });
  }
}

function withoutRedaction(text: string): string {
  const trimmed = text.trimEnd();
  if (!trimmed.endsWith(REDACTION)) return text;
  const said = trimmed.slice(0, -REDACTION.length);
  return said.slice(0, said.endsWith("\n\n") ? -2 : said.endsWith("\n") ? -1 : undefined);
}

function writeReply({ content, model }: Fields, writer: TurnWriter): void {
  if (typeof model === "string") writer.describe({ model });
  writer.message("assistant", withoutRedaction(textOf(content)));
  if (Array.isArray(content)) for (const block of content) if (block?.type === "tool_use") writeCall(block, writer);
}

export const cursor: JsonLinesFormat = {
  name: "cursor",
  kind: "json-lines",
  readOnlyTools: [
    ...["Read", "ReadFile", "ReadLints", "Grep", "Glob", "LS", "SemanticSearch", "WebFetch", "WebSearch"],
    ...["ListMcpResources", "TodoWrite", "CreatePlan", "AskQuestion"],
  ],
  detect: ({ role, type, message }) =>
    (role === "user" || role === "assistant") && type === undefined && isFields(message) && "content" in message,
  isBoundary: (record) => promptOf(record) !== undefined,
  unused: { pattern: () => /^\{"type":"turn_ended","status":"success"\}$/, recordOpening: '{"' },
  reader(writer, { path }) {
    const sessionId = /^[\da-f-]{36}(?=\.jsonl$)/.exec(basename(path))?.[0];
    return (record) => {
      const prompt = promptOf(record);
      writer.time(record.timestamp);
      if (prompt !== undefined) writer.prompt(prompt, { sessionId });
      else if (record.role === "assistant") writeReply(fields(record.message), writer);
      else if (record.type === "turn_ended" && /abort/i.test(`${record.status} ${record.error}`)) writer.interrupt();
    };
  },
  discover,
};
