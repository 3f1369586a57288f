import { fileURLToPath } from "node:url";
import { type Fields, fields, string } from "../../json.ts";
import type { FileChange } from "../../model.ts";
import type { CommandDetails, TurnWriter } from "../../writer.ts";
import { hunksOf, patchChanges, seenFrom, shellQuote } from "../shared.ts";

/** The task in which commands run, and what its `turn_context` says about them. */
export interface Setting {
  id?: string;
  cwd?: string;
  sandboxed?: boolean;
}

const SHELL_PATCH = /(?:^\s*|(?:\n|&&|;) *)(?:cd\s+(?<folder>"[^"]*"|'[^']*'|\S+)\s*&&\s*)?apply_?patch\b/;
/** Nothing but a heredoc's closing word, or a closing quote, follows the patch. */
const PATCH_END = /\*\*\* End Patch\s*(?:(?:['"]|\w+)\s*)?$/;

/** The shell text of a command given as text, as `["bash", "-lc", text]`, or as a program and its arguments. */
export function commandText(command: unknown): string {
  if (!Array.isArray(command)) return string(command) ?? "";
  const words = command.map((word) => string(word) ?? "");
  const [, flag = "", script] = words;
  const viaShell = words.length === 3 && /^-l?c$/.test(flag) && /sh(?:\.exe)?$/.test(words[0] ?? "");
  return viaShell && script !== undefined ? script : words.map(shellQuote).join(" ");
}

export function folderOf(value: unknown): string | undefined {
  const folder = string(value);
  if (!folder?.startsWith("file:")) return folder;
  try {
    return fileURLToPath(folder);
  } catch {
    return undefined;
  }
}

export function isSandboxed(context: Fields): boolean | undefined {
  const policy = fields(context.sandbox_policy);
  const mode = string(context.sandbox_policy) ?? string(policy.type) ?? string(policy.mode);
  if (mode !== undefined) return mode !== "danger-full-access";
  const profile = string(fields(context.permission_profile).type);
  return profile === undefined ? undefined : profile !== "disabled";
}

export function commandDetails(args: Fields, setting: Setting): CommandDetails {
  const escalated = args.sandbox_permissions === "require_escalated" || args.with_escalated_permissions === true;
  const cwd = seenFrom(setting.cwd, string(args.workdir) ?? string(args.working_directory));
  return { cwd, sandboxed: escalated ? false : setting.sandboxed };
}

/** A shell call is a command, a patch, or both if it does more than patch. Then only the command gets a result. */
export function shellWork(
  command: string,
  cwd: string | undefined,
  writer: TurnWriter,
): { files: FileChange[]; onlyPatches: boolean } {
  const match = SHELL_PATCH.exec(command);
  const folder = match?.groups?.folder?.replace(/^["']|["']$/g, "");
  const files = match ? patchChanges(command, seenFrom(cwd, folder), writer) : [];
  return { files, onlyPatches: files.length > 0 && match?.index === 0 && PATCH_END.test(command) };
}

/** Reads the `changes` of a finished patch. */
export function recordedChanges(changes: unknown, writer: TurnWriter): FileChange[] {
  return Object.entries(fields(changes)).flatMap(([path, value]): FileChange[] => {
    const { type, move_path, unified_diff, content } = fields(value);
    if (type === "delete") return [{ path, change: "delete" }];
    const movedTo = string(move_path);
    const file: FileChange = {
      path: movedTo ?? path,
      change: type === "add" || movedTo !== undefined ? "create" : "update",
    };
    if (writer.wants("contents")) writer.contents(file, { patch: hunksOf(unified_diff), content });
    return movedTo === undefined ? [file] : [{ path, change: "delete" }, file];
  });
}
