import type { ClaimKind, Side } from "@crossexamine/core";

/** The Prosecutor runs a flip check backwards: its test fails on the change's head, and passes on the base. */
const changeSides: Record<Side, string> = { buggy: "head", fixed: "base" };

export const sideNames = (kind: ClaimKind): Record<Side, string> | undefined =>
  kind === "behaviour_changed" ? changeSides : undefined;

const forChanges: [RegExp, string][] = [
  [/\bthe buggy state\b/g, "the head"],
  [/\bthe fixed (?:state|one)\b/g, "the base"],
  [/\bwhich (?:only )?the fix adds\b/g, "which only the base has"],
  [/\bonly the fix takes\b/g, "only the base takes"],
  [/\bthe fix changes\b/g, "the change touches"],
];

/** The judge speaks of a bug and its fix, whatever the flip check is for. */
export function reword(message: string, kind: ClaimKind): string {
  if (!sideNames(kind)) return message;
  return forChanges.reduce((text, [judges, ours]) => text.replace(judges, ours), message);
}
