import { isAbsolute, join } from "node:path";
import { objects, string } from "../json.ts";
import type { CommandEvent, EditEvent, FileChange } from "../model.ts";
import type { TurnWriter } from "../writer.ts";

const PATCH_HEADING = /^\*\*\* (Add File|Update File|Delete File|Move to): (.+)$/gm;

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

export function changeOf(path: unknown, change: FileChange["change"], text: RecordedText = {}): FileChange[] {
  const name = string(path);
  return name ? [{ path: name, change, ...textOfEdit(text) }] : [];
}

function textOfPatch(body: string): RecordedText {
  const lines = body.split("\n");
  const marked = (mark: string) => lines.flatMap((line) => (line.startsWith(mark) ? line.slice(1) : [])).join("\n");
  return { added: marked("+"), removed: marked("-") };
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
  const headings = [...patch.matchAll(PATCH_HEADING)];
  for (const [at, { 1: heading, 2: name = "", index }] of headings.entries()) {
    const body = patch.slice(index, headings[at + 1]?.index);
    const text = textOfEdit(textOfPatch(body));
    const path = seenFrom(folder, name.trim()) ?? name;
    const moved = heading === "Move to" ? changes.at(-1) : undefined;
    if (moved) moved.change = "delete";
    const kept = heading === "Update File" ? "update" : "create";
    changes.push({ path, change: heading === "Delete File" ? "delete" : kept, ...text });
    if (!writer?.wants("contents")) continue;
    const lines = body.split("\n*** End Patch")[0]?.split("\n") ?? [];
    const hunks = lines.filter((line) => /^[-+ @]/.test(line));
    const content = heading === "Add File" ? hunks.map((line) => `${line.slice(1)}\n`).join("") : undefined;
    writer.contents(changes.at(-1), content === undefined ? { patch: hunks.join("\n") } : { content });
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
