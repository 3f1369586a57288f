import { isAbsolute, join } from "node:path";
import { string } from "../json.ts";
import type { CommandEvent, FileChange } from "../model.ts";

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

/** The files named by a patch in the `*** Begin Patch` syntax. */
export function patchChanges(patch: string, folder?: string): FileChange[] {
  const changes: FileChange[] = [];
  const headings = [...patch.matchAll(PATCH_HEADING)];
  for (const [at, { 1: heading, 2: name = "", index }] of headings.entries()) {
    const text = textOfEdit(textOfPatch(patch.slice(index, headings[at + 1]?.index)));
    const path = seenFrom(folder, name.trim()) ?? name;
    const moved = heading === "Move to" ? changes.at(-1) : undefined;
    if (moved) moved.change = "delete";
    const kept = heading === "Update File" ? "update" : "create";
    changes.push({ path, change: heading === "Delete File" ? "delete" : kept, ...text });
  }
  return changes;
}

/** Marks a command as refused, interrupted or killed. */
export function stop(command: CommandEvent): void {
  command.stopped = true;
  command.exitCode = null;
}

export const shellQuote = (word: string): string =>
  /^[\w@%+=:,./-]+$/.test(word) ? word : `'${word.replaceAll("'", "'\\''")}'`;
