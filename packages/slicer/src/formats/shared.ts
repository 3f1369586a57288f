import { isAbsolute, join } from "node:path";
import { objects, string } from "../json.ts";
import type { CommandEvent, EditEvent, FileChange } from "../model.ts";
import type { TurnWriter } from "../writer.ts";

const PATCH_HEADING = /^\*\*\* (Add File|Update File|Delete File|Move to): ([^\r]+)/;

/** `path` as seen from `folder`, where both are known. It never falls back on this process's own folder. */
export function seenFrom(folder: string | undefined, path: string | undefined): string | undefined {
  if (!path) return folder;
  return folder === undefined || isAbsolute(path) ? path : join(folder, path);
}

interface RecordedText {
  added?: unknown;
  removed?: unknown;
}

/** The `text` of a change, if both sides were recorded and they differ. */
export const textOfEdit = ({ added, removed }: RecordedText): Pick<FileChange, "text"> =>
  typeof added === "string" && typeof removed === "string" && added !== removed ? { text: { added, removed } } : {};

function fileChange(path: string, change: FileChange["change"], recorded: RecordedText): FileChange {
  const { text } = textOfEdit(recorded);
  return text ? { path, change, text } : { path, change };
}

export function changeOf(path: unknown, change: FileChange["change"], text: RecordedText = {}): FileChange[] {
  const name = string(path);
  return name ? [fileChange(name, change, text)] : [];
}

/** The part of a patch that is about one file. */
interface Section {
  heading: string;
  name: string;

  /** The lines of its hunks, with their marks. */
  lines: string[];
}

function sectionsOf(patch: string): Section[] {
  const sections: Section[] = [];
  let section: Section | undefined;
  for (const line of patch.split("\n")) {
    const mark = line[0];
    if (mark === "*") {
      const found = PATCH_HEADING.exec(line);
      if (found) {
        section = { heading: found[1] ?? "", name: found[2] ?? "", lines: [] };
        sections.push(section);
      } else if (line.startsWith("*** End Patch")) section = undefined;
    } else if (mark === "+" || mark === "-" || mark === " " || mark === "@") section?.lines.push(line);
  }
  return sections;
}

/** The lines that have this mark, without it. */
function marked(lines: string[], mark: string): string {
  let text: string | undefined;
  for (const line of lines)
    if (line[0] === mark) text = text === undefined ? line.slice(1) : `${text}\n${line.slice(1)}`;
  return text ?? "";
}

/** The hunks of a diff, without the lines that name its file. */
export function hunksOf(diff: unknown): string | undefined {
  const text = string(diff) ?? "";
  const start = text.search(/^@@/m);
  return start === -1 ? undefined : text.slice(start).replace(/(?<!\n)\n+$/, "");
}

/** Adds an edit of one file that was given its whole `content`, or `new` text in place of `old`. */
export function writeFileEdit(
  writer: TurnWriter,
  files: FileChange[],
  asked: { content?: unknown; old?: unknown; new?: unknown },
): EditEvent {
  if (writer.wants("contents")) writer.contents(files[0], { content: asked.content, replacements: [asked] });
  return writer.edit(files);
}

/** Adds an edit for a patch in the `*** Begin Patch` syntax. */
export const writePatch = (writer: TurnWriter, patch: string, folder?: string): EditEvent =>
  writer.edit(patchChanges(patch, folder, writer));

/** The files named by a patch in the `*** Begin Patch` syntax. Given a writer that wants them, they have contents. */
export function patchChanges(patch: string, folder?: string, writer?: TurnWriter): FileChange[] {
  const changes: FileChange[] = [];
  for (const { heading, name, lines } of sectionsOf(patch)) {
    const path = seenFrom(folder, name.trim()) ?? name;
    const moved = heading === "Move to" ? changes.at(-1) : undefined;
    if (moved) moved.change = "delete";
    const kept = heading === "Update File" ? "update" : "create";
    const text = { added: marked(lines, "+"), removed: marked(lines, "-") };
    const file = fileChange(path, heading === "Delete File" ? "delete" : kept, text);
    changes.push(file);
    if (!writer?.wants("contents")) continue;
    writer.contents(
      file,
      heading === "Add File" ? { content: lines.length > 0 ? `${text.added}\n` : "" } : { patch: lines.join("\n") },
    );
  }
  return changes;
}

/** Replaces the to-do list with a tool's input, in which `field` holds each item's text. */
export function writeTodos(writer: TurnWriter, list: unknown, field: string): void {
  if (!writer.wants("todos") || !Array.isArray(list)) return;
  writer.todos(objects(list).map((item) => ({ id: item.id, text: item[field], status: item.status })));
}

/** Marks a command as refused, interrupted or killed. */
export function stop(command: CommandEvent): void {
  command.stopped = true;
  command.exitCode = null;
}

export const shellQuote = (word: string): string =>
  /^[\w@%+=:,./-]+$/.test(word) ? word : `'${word.replaceAll("'", "'\\''")}'`;
