// No commit holds the files as a conflict left them, but the two sides that were combined are known.
import { existsSync } from "node:fs";
import { join } from "node:path";
import type { Repository } from "@crossexamine/verifier";
import { type GitStep, metConflict } from "./git-steps.ts";
import type { GitWork } from "./git-work.ts";
import { commitOf, listed, readMoves } from "./history.ts";

async function isUnresolved(repository: Repository): Promise<boolean> {
  const isRebasing = ["rebase-merge", "rebase-apply"].some((name) => existsSync(join(repository.gitDir, name)));
  return isRebasing || (await listed(repository, "ls-files", "--unmerged")).length > 0;
}

/** The commits of the merge that is under way, or else of the last merge or rebase since that time. */
async function sidesSince(repository: Repository, time: number): Promise<(string | undefined)[]> {
  const named = (...names: string[]) => Promise.all(names.map((name) => commitOf(repository, name)));
  if (await commitOf(repository, "MERGE_HEAD")) return named("HEAD", "MERGE_HEAD");
  const moves = await readMoves(repository);
  // The reflog counts whole seconds.
  const index = moves.findIndex(({ at, detail }) => at > time - 1000 && (detail === "merge" || detail === "start"));
  const [move, before] = [moves[index], moves[index + 1]];
  return move?.detail === "merge" ? named(`${move.commit}^1`, `${move.commit}^2`) : [before?.commit, move?.commit];
}

const combinesTwo = ({ subcommand, args }: GitStep) =>
  ["merge", "pull", "rebase"].includes(subcommand) && !args.some((arg) => arg === "--onto" || arg === "--squash");

export interface Sides {
  /** What was brought in is the difference from this commit to `theirs`. */
  base: string;
  theirs: string;
  /** Only that difference was wanted, and not the rest of `theirs`. */
  isPart: boolean;
}

/** The sides, if the turn combined two and resolved the conflicts, and had git bring in nothing else. */
export async function resolvedSides(
  work: GitWork,
  repository: Repository,
  startedAt: string | undefined,
): Promise<Sides | undefined> {
  const step = work.sole;
  if (!step || !metConflict(step) || (await isUnresolved(repository))) return undefined;
  if (!combinesTwo(step)) {
    const picked = await work.picked();
    return picked && { base: picked.base, theirs: picked.theirs, isPart: step.subcommand !== "merge" };
  }
  const [base, theirs] = await sidesSince(repository, Date.parse(startedAt ?? ""));
  return base && theirs ? { base, theirs, isPart: false } : undefined;
}
