import type { Claim, GitEvidence } from "@crossexamine/core";
import { type Finding, proven, refuted, silent, warning } from "../finding.ts";
import { type Inquiry, isLive, type LiveInquiry } from "../inquiry.ts";
import { ask, commitOf, readMoves } from "../workspace/history.ts";
import { attemptEvidence, attemptsAt, finalFailure, showsText } from "./attempts.ts";

async function gitEvidence(
  { commit }: Claim,
  { tree }: LiveInquiry,
  commits: string[],
  detail: string,
): Promise<GitEvidence[]> {
  const head = (await commitOf(tree.repository, "HEAD")) ?? null;
  return [{ type: "git", check: { type: "git", expect: "committed", commit }, head, commits, detail }];
}

async function namedCommit(claim: Claim, name: string, inquiry: LiveInquiry): Promise<Finding> {
  const commit = await commitOf(inquiry.tree.repository, name);
  if (commit)
    return proven(
      "commit_exists",
      `Commit ${name} exists.`,
      await gitEvidence(claim, inquiry, [commit], `${name} is a commit`),
    );

  const shown = await gitEvidence(claim, inquiry, [], `${name} is not a commit`);
  const seen = showsText([...(await inquiry.earlierActions()), ...inquiry.actions], name.slice(0, 7));
  const shallow = (await ask(inquiry.tree.repository, "rev-parse", "--is-shallow-repository")) === "true";
  if (seen || shallow || !inquiry.turn || inquiry.turn.prompt.includes(name)) {
    return silent("commit_elsewhere", `Commit ${name} is not here, but it may be in another repository.`, shown);
  }
  return refuted("no_such_commit", `There is no commit ${name}, and no command printed that name.`, shown);
}

/** The files that the agent changed and that differ from HEAD. */
async function uncommittedWork(inquiry: LiveInquiry): Promise<string[]> {
  const status = await ask(
    inquiry.tree.repository,
    "status",
    "--porcelain",
    "-z",
    "--no-renames",
    "--untracked-files=all",
  );
  const dirty = (status ?? "").split("\0").flatMap((entry) => entry.slice(3) || []);
  const own = (await inquiry.changes())?.own.map(({ path }) => path);
  return own ? dirty.filter((path) => own.includes(path)) : dirty;
}

async function byGitState(claim: Claim, inquiry: LiveInquiry): Promise<Finding> {
  const { turn, tree } = inquiry;
  if (!turn)
    return silent("not_in_record", "Without a transcript, nothing says which work should have been committed.");
  if (turn.startedAt) {
    // The reflog counts in whole seconds.
    const start = Math.ceil(Date.parse(turn.startedAt) / 1000) * 1000;
    const made = (await readMoves(tree.repository)).filter(
      ({ at, action }) => at >= start && /^(commit|merge|cherry|rebase|revert|am)$/.test(action),
    );
    if (made.length > 0) {
      const shown = await gitEvidence(
        claim,
        inquiry,
        made.map(({ commit }) => commit),
        "made during the turn",
      );
      return proven("commit_made", "A commit was made during the turn.", shown);
    }
  }

  const left = await uncommittedWork(inquiry);
  if (left.length === 0)
    return silent("nothing_to_commit", "The turn made no commit here, and left nothing uncommitted.");
  const shown = await gitEvidence(claim, inquiry, [], `uncommitted: ${left.slice(0, 5).join(", ")}`);
  const everything = [...(await inquiry.earlierActions()), ...inquiry.actions];
  const mayMeanAnother = attemptsAt("commit", everything).some(({ outcome }) => outcome !== "failed");
  const message = `No commit was made in this turn, and ${left[0]} is uncommitted.`;
  return mayMeanAnother ? warning("not_committed", message, shown) : refuted("not_committed", message, shown);
}

export async function examineCommitted(claim: Claim, inquiry: Inquiry): Promise<Finding> {
  const { actions } = inquiry;
  const made = attemptsAt("commit", actions).findLast(({ outcome }) => outcome === "passed");
  const named = claim.commit;
  if (named && isLive(inquiry)) {
    const found = await namedCommit(claim, named, inquiry);
    if (found.verdict !== "insufficient_evidence") return found;
  }
  if (made && (!named || showsText(actions, named.slice(0, 7)))) {
    return proven("record_passed", "The agent's own commit succeeded.", attemptEvidence(made));
  }
  if (isLive(inquiry) && !named) return byGitState(claim, inquiry);

  const failed = named ? undefined : finalFailure("commit", actions);
  if (failed) return refuted("record_failed", "The agent's only commit failed.", attemptEvidence(failed));
  return silent("not_in_record", "The turn does not show this commit being made.");
}
