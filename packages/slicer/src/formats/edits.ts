import { type Fields, string } from "../json.ts";
import type { FileChange } from "../model.ts";
import type { TurnWriter } from "../writer.ts";
import { changeOf, textOfEdit } from "./shared.ts";

/** A piece of text that was looked for, and what took its place, as the agent recorded them. */
export interface Replacement {
  old: unknown;
  new: unknown;
}

function joined(replacements: Replacement[], side: keyof Replacement): string | undefined {
  const texts = replacements.map((replacement) => string(replacement[side]));
  return texts.includes(undefined) ? undefined : texts.join("\n");
}

/** A change to parts of a file. Like `wholeFile`, it is a list that is empty where the path is missing. */
export function partsOfFile(writer: TurnWriter, path: unknown, replacements: Replacement[]): FileChange[] {
  const files = changeOf(path, "update", { added: joined(replacements, "new"), removed: joined(replacements, "old") });
  writer.contents(files[0], { replacements });
  return files;
}

/** A change that gives a file all of its text. Only of a new file is it known what the text replaced. */
export function wholeFile(
  writer: TurnWriter,
  path: unknown,
  content: unknown,
  change: "create" | "write",
): FileChange[] {
  const files = changeOf(path, change, change === "create" ? { added: content, removed: "" } : {});
  writer.contents(files[0], { content });
  return files;
}

/** Notes that a result has shown the file of a `write` to be new. */
export function markCreated(file: FileChange, content: unknown): void {
  Object.assign(file, { change: "create" }, textOfEdit({ added: content, removed: "" }));
}

/** The change that a call of the common text editor tool makes, whose `command` picks the action. Viewing makes none. */
export function editorChange(writer: TurnWriter, args: Fields, whole: "create" | "write"): FileChange[] | undefined {
  switch (args.command) {
    case "create":
    case "write":
      return wholeFile(writer, args.path, args.file_text, whole);
    case "str_replace":
      return partsOfFile(writer, args.path, [{ old: args.old_str, new: args.new_str ?? "" }]);
    case "insert":
      return changeOf(args.path, "update", { added: args.new_str, removed: "" });
    case "undo_edit":
      return changeOf(args.path, "update");
    default:
      return undefined;
  }
}
