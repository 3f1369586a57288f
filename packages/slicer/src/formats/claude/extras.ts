import { type Fields, fields, objects, string } from "../../json.ts";
import type { EditEvent, ToolEvent } from "../../model.ts";
import type { TurnWriter } from "../../writer.ts";
import { writeTodos } from "../shared.ts";

const tokensOf = (usage: Fields, model: unknown) => ({
  model,
  input: usage.input_tokens,
  cacheRead: usage.cache_read_input_tokens,
  cacheWrite: usage.cache_creation_input_tokens,
  output: usage.output_tokens,
});

/** Each block of a reply repeats the reply's tokens. Those of an advisor that it consulted are not among them. */
export function writeUsage({ id, model, usage }: Fields, writer: TurnWriter): void {
  if (!writer.wants("usage")) return;
  writer.usage(tokensOf(fields(usage), model), id);
  for (const [index, step] of objects(fields(usage).iterations).entries()) {
    if (step.type === "advisor_message") writer.usage(tokensOf(step, step.model), `${string(id)} ${index}`);
  }
}

export function writeAskedContents({ files: [file] }: EditEvent, input: Fields, writer: TurnWriter): void {
  if (!writer.wants("contents")) return;
  const parts = Array.isArray(input.edits) ? objects(input.edits) : [input];
  const replacements = parts.map((part) => ({ old: part.old_string, new: part.new_string }));
  writer.contents(file, { replacements, content: input.content });
}

export function writeRecordedPatch(
  { files: [file] }: EditEvent,
  { structuredPatch }: Fields,
  writer: TurnWriter,
): void {
  if (!writer.wants("contents")) return;
  const hunks = objects(structuredPatch).flatMap(({ oldStart, oldLines, newStart, newLines, lines }) => [
    `@@ -${oldStart},${oldLines} +${newStart},${newLines} @@`,
    ...(Array.isArray(lines) ? lines : []),
  ]);
  writer.contents(file, { patch: hunks.join("\n") });
}

/** A subagent's records lack the details of a result, so a new task's number is also looked for in its text. */
export function writeTodoChange(tool: ToolEvent, details: Fields, writer: TurnWriter): void {
  if (!writer.wants("todos") || details.success === false) return;
  const { todos, subject, taskId, status } = fields(tool.input);
  if (tool.name === "TodoWrite") writeTodos(writer, todos, "content");
  else if (tool.name === "TaskUpdate") writer.todo({ id: taskId, text: subject, status });
  else if (tool.name === "TaskCreate") {
    const id = fields(details.task).id ?? /^Task #(\w+)/.exec(tool.output ?? "")?.[1];
    writer.todo({ id, text: subject, status: "pending" });
  }
}
