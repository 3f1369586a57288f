import { randomUUID } from "node:crypto";
import { mkdirSync, readFileSync, realpathSync, renameSync, rmSync, statSync, writeFileSync } from "node:fs";
import { dirname } from "node:path";
import { InputError, messageOf } from "@crossexamine/core";

/** What a flag writes. */
export interface OutputKind {
  /** With its article, as in "a bundle". */
  name: string;
  /** Whether a file's content is an earlier output of this kind. */
  recognises(content: Buffer): boolean;
}

/** No output is this large. */
const mostBytes = 500 * 1024 * 1024;

function explainingFaults<Result>(file: string, work: () => Result): Result {
  try {
    return work();
  } catch (cause) {
    throw new InputError(`Cannot write ${file}: ${messageOf(cause)}`, "Choose another place.", { cause });
  }
}

function isFree(file: string, kind: OutputKind): boolean {
  const found = statSync(file, { throwIfNoEntry: false });
  // A pipe or a terminal, such as /dev/stdout, holds nothing that could be lost.
  if (!found || found.isFIFO() || found.isCharacterDevice() || found.isSocket()) return true;
  return found.isFile() && (found.size === 0 || (found.size <= mostBytes && kind.recognises(readFileSync(file))));
}

/** Throws unless writing the file would replace nothing but an earlier output. Call it before any work is done. */
export function checkOutputFile(file: string, kind: OutputKind): void {
  if (explainingFaults(file, () => isFree(file, kind))) return;
  throw new InputError(
    `Cannot write ${file}: it exists, and is not ${kind.name}`,
    "Choose another name, or delete the file first.",
  );
}

/** A full disk then leaves the earlier output, and not half of the new one. */
function replace(file: string, content: string | Uint8Array, mode?: number): void {
  const draft = `${file}.${randomUUID()}`;
  try {
    writeFileSync(draft, content, { mode });
    renameSync(draft, file);
  } finally {
    rmSync(draft, { force: true });
  }
}

/** Writes a file that the user asked for, and creates its folder. The file may have appeared while the work was done. */
export function writeOutputFile(file: string, kind: OutputKind, content: string | Uint8Array): void {
  checkOutputFile(file, kind);
  explainingFaults(file, () => {
    mkdirSync(dirname(file), { recursive: true });
    const found = statSync(file, { throwIfNoEntry: false });
    if (!found) replace(file, content);
    else if (found.isFile()) replace(realpathSync(file), content, found.mode);
    else writeFileSync(file, content);
  });
}
