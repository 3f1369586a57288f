import { basename } from "node:path";
import { leadingFlags, words } from "./arguments.ts";

export interface GitCall {
  subcommand: string;
  args: string[];
  /** The value of `-C`. */
  folder: string;
}

export function readGitCall([program = "", ...all]: readonly string[]): GitCall | undefined {
  if (basename(program) !== "git") return undefined;
  const { flags, rest } = leadingFlags(all, words("-C -c --git-dir --work-tree"));
  const [subcommand = "", ...args] = rest;
  return { subcommand, args, folder: flags.get("-C") ?? "." };
}

const leaveFilesAlone = new Set(
  words(`status diff log show add commit push fetch branch tag remote config blame grep describe shortlog reflog notes
    rev-parse rev-list ls-files ls-tree ls-remote cat-file merge-base show-ref for-each-ref symbolic-ref diff-tree
    check-ignore name-rev range-diff cherry count-objects version hash-object update-index write-tree commit-tree show-branch`),
);

/** The call cannot change a file in the working tree. */
export function keepsWorkingTree({ subcommand, args }: GitCall): boolean {
  if (leaveFilesAlone.has(subcommand)) return true;
  if (subcommand === "stash" || subcommand === "worktree") return args[0] === "list" || args[0] === "show";
  if (subcommand === "checkout" || subcommand === "switch") return args.length === 2 && /^-[bBcC]$/.test(args[0] ?? "");
  if (subcommand === "apply") return args.some((arg) => /^--(cached|check)$/.test(arg));
  if (subcommand === "reset") return !args.some((arg) => /^--(hard|merge|keep)$/.test(arg));
  if (subcommand === "restore") return args.includes("--staged") && !args.includes("--worktree");
  return false;
}
