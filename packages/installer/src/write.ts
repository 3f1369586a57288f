import { randomUUID } from "node:crypto";
import {
  chmodSync,
  chownSync,
  copyFileSync,
  existsSync,
  mkdirSync,
  readdirSync,
  readlinkSync,
  renameSync,
  rmdirSync,
  rmSync,
  statSync,
  symlinkSync,
  writeFileSync,
} from "node:fs";
import { basename, dirname, isAbsolute, join, relative, resolve } from "node:path";
import { isLink } from "./files.ts";

/** Has `prepare` make the file under another name, then puts it in place in one step. Replaces a link at `path`. */
function replaceWith(path: string, prepare: (draft: string) => void): void {
  const [folder, prefix] = [dirname(path), `.${basename(path)}.crossexamine-draft-`];
  // A run that was killed leaves its draft.
  for (const name of readdirSync(folder)) if (name.startsWith(prefix)) rmSync(join(folder, name), { force: true });
  const draft = join(folder, prefix + randomUUID());
  try {
    prepare(draft);
    renameSync(draft, path);
  } finally {
    rmSync(draft, { force: true });
  }
}

export function writeNew(path: string, text: string, mode = 0o666): void {
  replaceWith(path, (draft) => writeFileSync(draft, text, { flag: "wx", mode, flush: true }));
}

/** Keeps the file's mode, and under sudo its owner. */
export function rewrite(path: string, text: string): void {
  const { mode, uid, gid } = statSync(path);
  replaceWith(path, (draft) => {
    writeFileSync(draft, text, { flag: "wx", mode: 0o600, flush: true });
    if (process.getuid?.() === 0) chownSync(draft, uid, gid);
    chmodSync(draft, mode);
  });
}

/** Copies a file with its mode, or a link so that it still leads to the same file. */
export function copyEntry(from: string, to: string): void {
  if (!isLink(from)) {
    replaceWith(to, (draft) => copyFileSync(from, draft));
    return;
  }
  const target = readlinkSync(from);
  const holdsAsItIs = isAbsolute(target) || dirname(from) === dirname(to);
  const adjusted = holdsAsItIs ? target : relative(dirname(to), resolve(dirname(from), target));
  replaceWith(to, (draft) => symlinkSync(adjusted, draft));
}

/** Returns the folders that it had to create. */
export function createFolder(folder: string, mode?: number): string[] {
  if (existsSync(folder)) return [];
  const parents = createFolder(dirname(folder), mode);
  mkdirSync(folder, { mode });
  return [...parents, folder];
}

/** Removes those of the folders that are empty, innermost first. */
export function removeEmptyFolders(folders: readonly string[]): void {
  for (const folder of folders.toSorted((a, b) => b.length - a.length)) {
    try {
      rmdirSync(folder);
    } catch {
      // Something else lives there now, or it is gone already.
    }
  }
}
