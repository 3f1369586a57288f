import { accessSync, constants, existsSync, rmSync } from "node:fs";
import { dirname, sep } from "node:path";
import { InputError } from "@crossexamine/core";
import { codeOf, messageOf } from "@crossexamine/core/internal";
import { isTakenByAnother, readBytes, realLocation } from "./files.ts";
import type { FileChange, Plan } from "./model.ts";
import { type Receipt, readReceipt } from "./receipt.ts";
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
function releaseFolders(path: string, receipt: Receipt): void {
  removeEmptyFolders(receipt.createdFolders.filter(leadsTo(path)));
  receipt.createdFiles = receipt.createdFiles.filter((file) => file !== path && existsSync(file));
  const isStillUsed = (folder: string) => receipt.createdFiles.some((file) => leadsTo(file)(folder));
  receipt.createdFolders = receipt.createdFolders.filter((folder) => !leadsTo(path)(folder) || isStillUsed(folder));
}

function applyChange({ path, before, after, mode, moveAsideTo, restoreFrom }: FileChange, receipt: Receipt): void {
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
    receipt.createdFolders.push(...createFolder(dirname(location)));
    writeNew(location, after, mode);
    receipt.createdFiles.push(location);
  } else {
    rewrite(location, after);
  }
}

function updateReceipt(action: Plan["action"], { path, hollows = {} }: FileChange, receipt: Receipt): void {
  if (action === "uninstall") {
    delete receipt.hollows[path];
    releaseFolders(realLocation(path), receipt);
  } else if (Object.keys(hollows).length > 0) {
    receipt.hollows[path] = { ...receipt.hollows[path], ...hollows };
  }
}

function saveReceipt(path: string, receipt: Receipt): void {
  const isNeeded = !receipt.createdFolders.every(leadsTo(path)) || Object.keys(receipt.hollows).length > 0;
  if (isNeeded) {
    receipt.createdFolders.push(...createFolder(dirname(path), 0o700));
    writeNew(path, `${JSON.stringify(receipt, null, 2)}\n`, 0o600);
  } else if (existsSync(path)) {
    rmSync(path);
    releaseFolders(path, receipt);
  }
}

/** Writes nothing if any file has changed since the plan or is read-only. Each file is replaced in one step. */
export function applyPlan({ action, changes, receiptPath }: Plan): void {
  if (changes.length === 0) return;
  for (const change of changes) checkReady(change);

  const receipt = readReceipt(receiptPath);
  try {
    for (const change of changes) {
      writing(change.path, () => applyChange(change, receipt));
      updateReceipt(action, change, receipt);
    }
  } finally {
    try {
      saveReceipt(realLocation(receiptPath), receipt);
    } catch {
      // The hook works without a receipt, and can be removed without one.
    }
  }
}
