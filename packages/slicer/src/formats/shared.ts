import { isAbsolute, join } from "node:path";
import { string } from "../json.ts";
import type { CommandEvent, FileChange } from "../model.ts";

const PATCH_HEADING = /^\*\*\* (Add File|Update File|Delete File|Move to): (.+)$/gm;

/** `path` as seen from `folder`, where both are known. It never falls back on this process's own folder. */
export function seenFrom(folder: string | undefined, path: string | undefined): string | undefined {
  if (!path) return folder;
  return folder === undefined || isAbsolute(path) ? path : join(folder, path);
}

export function changeOf(path: unknown, change: FileChange["change"]): FileChange[] {
  const name = string(path);
  return name ? [{ path: name, change }] : [];
}

/** The files named by a patch in the `*** Begin Patch` syntax. */
export function patchChanges(patch: string, folder?: string): FileChange[] {
  const changes: FileChange[] = [];
  for (const [, heading, name = ""] of patch.matchAll(PATCH_HEADING)) {
    const path = seenFrom(folder, name.trim()) ?? name;
    const moved = heading === "Move to" ? changes.at(-1) : undefined;
    if (moved) moved.change = "delete";
    const kept = heading === "Update File" ? "update" : "create";
    changes.push({ path, change: heading === "Delete File" ? "delete" : kept });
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
