import { existsSync, statSync } from "node:fs";
import { dirname, join } from "node:path";
import { InputError } from "@crossexamine/core";
import { isExecutable, isLink, isTakenByAnother, isText, readBytes, readText } from "../files.ts";
import type { FileChange, Launch } from "../model.ts";
import type { GateLocation } from "./location.ts";
import { gateBlock, gateIn, handOverTo, insertGate, isShellScript, ownHeader, replaceGate } from "./script.ts";

// A hook that cannot take the gate's lines moves aside, and loses either its name or its folder.
// The new name has no dot, which Node would take for an extension.
const renamed = "commit-msg-before-crossexamine";
const inSubfolder = "before-crossexamine/commit-msg";
const readsOwnName = /basename|\$\{0##|(?:__file__|argv\[0\])\)\.(?:name|stem)/i;

function standIn(change: Omit<FileChange, "after">, block: string): FileChange {
  const name = readsOwnName.test(change.before ?? "") ? inSubfolder : renamed;
  const moveAsideTo = join(dirname(change.path), name);
  if (isTakenByAnother(moveAsideTo, change.path)) {
    const message = `${change.path} has replaced the gate, and an earlier hook is still at ${moveAsideTo}`;
    throw new InputError(message, "Remove whichever of the two you no longer need, and try again.");
  }
  const notes = [...change.notes, `The existing hook moves to ${moveAsideTo} and is called after the gate.`];
  return { ...change, after: ownHeader + block + handOverTo(name), moveAsideTo, notes };
}

export function addGate({ path, runByHusky, shared, global }: GateLocation, launch: Launch): FileChange {
  const folder = dirname(path);
  if (existsSync(folder) && !statSync(folder).isDirectory()) {
    throw new InputError(`Git's hooks are off: ${folder} is not a folder`, "Unset core.hooksPath and try again.");
  }
  const block = gateBlock(shared ? undefined : launch);
  const bytes = readBytes(path);
  const before = runByHusky ? readText(path) : bytes?.toString();
  const notes = global ? [`${folder} is outside this repository: the gate applies wherever git uses it.`] : [];
  const change = { target: "git", path, before, notes, mode: 0o777 } as const;

  if (!bytes || before === undefined) return { ...change, after: ownHeader + block };
  if (gateIn(before)) return { ...change, after: replaceGate(before, block) };
  // A link's target may serve other hooks too, and a hook that is not executable is meant to stay off.
  const takesLines = runByHusky || (isText(bytes) && isShellScript(before) && isExecutable(path) && !isLink(path));
  return takesLines ? { ...change, after: insertGate(before, block) } : standIn(change, block);
}

export function removeGate({ path }: GateLocation): FileChange {
  const before = readBytes(path)?.toString();
  const change = { target: "git", path, before, notes: [] } satisfies Partial<FileChange>;
  if (before === undefined || !gateIn(before)) return { ...change, after: before };

  const rest = replaceGate(readText(path) ?? "", "");
  if (rest === ownHeader) return { ...change, after: undefined };
  const name = [renamed, inSubfolder].find((candidate) => rest === ownHeader + handOverTo(candidate));
  if (!name) return { ...change, after: rest };

  const restoreFrom = join(dirname(path), name);
  const after = readBytes(restoreFrom)?.toString();
  if (after === undefined) return { ...change, after };
  return { ...change, after, restoreFrom, notes: [`The earlier hook moves back from ${restoreFrom}.`] };
}
