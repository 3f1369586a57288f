import { accessSync, constants, existsSync, rmSync } from "node:fs";
import { dirname, sep } from "node:path";
import { codeOf, InputError, messageOf } from "@crossexamine/core";
import { isTakenByAnother, readBytes, realLocation } from "./files.ts";
import { type InstallRecord, readRecord } from "./install-record.ts";
import type { FileChange, Plan } from "./model.ts";
import { copyEntry, createFolder, removeEmptyFolders, rewrite, writeNew } from "./write.ts";

const leadsTo = (path: string) => (folder: string) => path.startsWith(folder + sep);
const nearestExisting = (path: string): string => (existsSync(path) ? path : nearestExisting(dirname(path)));

function writing(path: string, write: () => void): void {
  try {
    write();
  } catch (cause) {
    if (!codeOf(cause)) throw cause;
    const remedy = "Make the file and its folder writable, free some disk space, and try again.";
    throw new InputError(`Cannot write ${path}: ${messageOf(cause)}`, remedy, { cause });
  }
}

function checkReady({ path, before, moveAsideTo }: FileChange): void {
  if (readBytes(path)?.toString() !== before || (moveAsideTo && isTakenByAnother(moveAsideTo, path))) {
    throw new InputError(`${path} changed after the plan was made`, "Run the command again; nothing was written.");
  }
  // Renaming would get past a read-only file, but someone meant it to stay as it is.
  const written = moveAsideTo ? [dirname(path)] : [realLocation(path), dirname(realLocation(path))];
  writing(path, () => {
    for (const each of written) accessSync(nearestExisting(each), constants.W_OK);
  });
}

/** Removes the folders that were created for the file, if they are empty. Forgets those that hold no other of ours. */
function releaseFolders(path: string, record: InstallRecord): void {
  removeEmptyFolders(record.createdFolders.filter(leadsTo(path)));
  record.createdFiles = record.createdFiles.filter((file) => file !== path && existsSync(file));
  const isStillUsed = (folder: string) => record.createdFiles.some((file) => leadsTo(file)(folder));
  record.createdFolders = record.createdFolders.filter((folder) => !leadsTo(path)(folder) || isStillUsed(folder));
}

function applyChange({ path, before, after, mode, moveAsideTo, restoreFrom }: FileChange, record: InstallRecord): void {
  const location = realLocation(path);
  if (after === undefined) {
    rmSync(location);
  } else if (restoreFrom) {
    copyEntry(restoreFrom, path);
    rmSync(restoreFrom);
    if (dirname(restoreFrom) !== dirname(path)) removeEmptyFolders([dirname(restoreFrom)]);
  } else if (moveAsideTo) {
    createFolder(dirname(moveAsideTo));
    copyEntry(path, moveAsideTo);
    writeNew(path, after, mode);
  } else if (before === undefined) {
    record.createdFolders.push(...createFolder(dirname(location)));
    writeNew(location, after, mode);
    record.createdFiles.push(location);
  } else {
    rewrite(location, after);
  }
}

function updateRecord(
  action: Plan["action"],
  { target, path, emptyParts = {} }: FileChange,
  record: InstallRecord,
): void {
  record.gates = record.gates.filter((gate) => gate !== realLocation(path));
  if (action === "install" && target === "git") record.gates.push(realLocation(path));
  if (action === "uninstall") {
    delete record.hollows[path];
    releaseFolders(realLocation(path), record);
  } else if (Object.keys(emptyParts).length > 0) {
    record.hollows[path] = { ...record.hollows[path], ...emptyParts };
  }
}

export function saveRecord(path: string, record: InstallRecord): void {
  const isNeeded =
    !record.createdFolders.every(leadsTo(path)) || Object.keys(record.hollows).length + record.gates.length > 0;
  if (isNeeded) {
    record.createdFolders.push(...createFolder(dirname(path), 0o700));
    writeNew(path, `${JSON.stringify(record, null, 2)}\n`, 0o600);
  } else if (existsSync(path)) {
    rmSync(path);
    releaseFolders(path, record);
  }
}

/** Writes nothing if any file has changed since the plan or is read-only. Each file is replaced in one step. */
export function applyPlan({ action, changes, recordPath }: Plan): void {
  if (changes.length === 0) return;
  for (const change of changes) checkReady(change);

  const record = readRecord(recordPath);
  try {
    for (const change of changes) {
      writing(change.path, () => applyChange(change, record));
      updateRecord(action, change, record);
    }
  } finally {
    try {
      saveRecord(realLocation(recordPath), record);
    } catch {
      // The hook works without a record, and can be removed without one.
    }
  }
}
