import { readGitCall } from "@crossexamine/ecosystems";
import type { Action, Shell } from "../record/actions.ts";

/** A git command that puts other versions of files into the working tree. */
export interface GitStep extends Shell {
  subcommand: string;
  args: string[];
}

export const combining = ["merge", "pull", "rebase", "revert", "cherry-pick"];
const bringing = [...combining, "checkout", "switch", "restore", "reset", "stash"];

export function gitStepOf({ effect, shell }: Action): GitStep[] {
  const call = effect.unknown && shell ? readGitCall(shell.step.argv) : undefined;
  return call && shell && bringing.includes(call.subcommand) ? [{ ...shell, ...call }] : [];
}

export const bringsIn = (action: Action): boolean => gitStepOf(action).length > 0;

export const metConflict = ({ event }: GitStep): boolean => /^CONFLICT /m.test(event.output);

export const resolves = ({ args }: GitStep): boolean =>
  args.some((arg) => ["--continue", "--ours", "--theirs"].includes(arg));
