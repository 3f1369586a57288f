import type { Claim, GitEvidence } from "@crossexamine/core";
import type { LiveInquiry } from "../inquiry.ts";
import { commitOf, listed, readMoves } from "../workspace/history.ts";
import { attemptsAt } from "./attempts.ts";

const shownPaths = 5;
const makesCommit = /^(commit|merge|cherry|rebase|revert|am)$/;

export async function commitEvidence(
  { commit }: Claim,
  { tree }: LiveInquiry,
  commits: string[],
  detail: string,
): Promise<GitEvidence[]> {
  const head = (await commitOf(tree.repository, "HEAD")) ?? null;
  return [{ type: "git", check: { type: "git", expect: "committed", commit }, head, commits, detail }];
}

/** By the reflog, so whoever made them and however. */
export async function commitsInTurn({ turn, tree }: LiveInquiry): Promise<string[]> {
  if (!turn?.startedAt) return [];
  // The reflog counts in whole seconds.
  const start = Math.ceil(Date.parse(turn.startedAt) / 1000) * 1000;
  const moves = await readMoves(tree.repository);
  return moves.filter(({ at, action }) => at >= start && makesCommit.test(action)).map(({ commit }) => commit);
}

export interface UncommittedWork {
  message: string;
  evidence: GitEvidence[];
}

/** The files that the agent changed and that differ from HEAD, if the turn made no commit at all. */
export async function uncommittedWork(claim: Claim, inquiry: LiveInquiry): Promise<UncommittedWork | undefined> {
  const committed = attemptsAt("commit", inquiry.actions).some(({ outcome }) => outcome === "passed");
  if (!inquiry.turn || committed || (await commitsInTurn(inquiry)).length > 0) return undefined;
  const status = await listed(
    inquiry.tree.repository,
    "status",
    "--porcelain",
    "--no-renames",
    "--untracked-files=all",
  );
  if (status.length === 0) return undefined;

  const own = (await inquiry.changes())?.own.map(({ path }) => path);
  const left = status.map((entry) => entry.slice(3)).filter((path) => own?.includes(path) ?? true);
  if (left.length === 0) return undefined;
  return {
    message: `No commit was made in this turn, and ${left[0]} is uncommitted.`,
    evidence: await commitEvidence(claim, inquiry, [], `uncommitted: ${left.slice(0, shownPaths).join(", ")}`),
  };
}
