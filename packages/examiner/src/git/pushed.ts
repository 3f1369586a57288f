import type { Claim, GitEvidence } from "@crossexamine/core";
import { type Conclusion, proven, refuted, silent, warning } from "../conclusion.ts";
import { type Inquiry, isLive, type LiveInquiry } from "../inquiry.ts";
import { actionsAfter } from "../record/actions.ts";
import { ask, commitOf } from "../workspace/history.ts";
import { type Attempt, attemptEvidence, attemptsAt, finalFailure, mayHaveDoneItUnseen } from "./attempts.ts";
import { uncommittedWork } from "./uncommitted.ts";

/** The commits that no remote-tracking branch holds, newest first; undefined if git does not know what is meant. */
async function unpushed({ commit, branch, remote }: Claim, { tree }: LiveInquiry): Promise<GitEvidence | undefined> {
  const { repository } = tree;
  const head = (await commitOf(repository, "HEAD")) ?? null;
  const named = commit ?? (branch && `refs/heads/${branch}`);
  const tip = named ? await commitOf(repository, named) : head;
  const ahead = tip && (await ask(repository, "rev-list", "--max-count=20", tip, "--not", "--remotes"));
  if (typeof ahead !== "string") return undefined;

  const commits = ahead.split("\n").filter(Boolean);
  const detail = commits.length === 0 ? "a remote has every commit" : `no remote has ${commits[0]?.slice(0, 7)}`;
  return { type: "git", check: { type: "git", expect: "pushed", commit, branch, remote }, head, commits, detail };
}

/** What the remote-tracking branches say. No remote is contacted. */
async function byGitState(claim: Claim, inquiry: LiveInquiry): Promise<Conclusion> {
  const state = await unpushed(claim, inquiry);
  if (!state) return silent("not_in_record", "The turn shows no push, and git does not know what was meant.");
  const shown = [state];
  const [newest] = state.commits;
  if (!newest) return proven("remote_has_it", "A remote-tracking branch holds the commit.", shown);

  const message = `No remote has commit ${newest.slice(0, 7)}.`;
  const { actions } = inquiry;
  if (!inquiry.turn) return silent("push_unclear", `${message} It may have been pushed from elsewhere.`, shown);
  const failed = finalFailure("push", actions);
  if (failed) {
    return refuted("record_failed", `The agent's push failed. ${message}`, [...attemptEvidence(failed), ...shown]);
  }
  if (attemptsAt("push", actions).length > 0 || actions.some((action) => mayHaveDoneItUnseen("push", action))) {
    return silent("push_unclear", `${message} Something that the agent ran may have pushed it even so.`, shown);
  }
  const pushedEarlier = attemptsAt("push", await inquiry.earlierActions()).some(({ outcome }) => outcome !== "failed");
  return (pushedEarlier ? warning : refuted)("not_pushed", message, shown);
}

/** The branches that git reports a push to have moved. */
const branchesMovedBy = ({ event }: Attempt) =>
  [...event.output.matchAll(/^ .* -> (\S+)/gm)].map(([, name = ""]) => name);

/** Git reports the turn's pushes to have gone to other branches than the one claimed. */
function wentElsewhere({ branch }: Claim, attempts: Attempt[]): boolean {
  if (branch === undefined || attempts.length === 0) return false;
  return attempts.every((attempt) => branchesMovedBy(attempt).length > 0 && !attempt.event.output.includes(branch));
}

async function byRecordOrState(claim: Claim, inquiry: Inquiry): Promise<Conclusion> {
  const { actions } = inquiry;
  const attempts = attemptsAt("push", actions);
  if (wentElsewhere(claim, attempts)) {
    const moved = [...new Set(attempts.flatMap(branchesMovedBy))].join(", ");
    return silent(
      "push_unclear",
      `The agent pushed to ${moved}, not ${claim.branch}.`,
      attempts.flatMap(attemptEvidence),
    );
  }
  const last = attempts.at(-1);
  const later = actionsAfter(actions, ({ shell }) => shell?.step === last?.step);
  if (last?.outcome === "passed" && attemptsAt("commit", later).length === 0) {
    return proven("record_passed", "The agent's own push succeeded.", attemptEvidence(last));
  }
  if (isLive(inquiry)) return byGitState(claim, inquiry);
  const failed = finalFailure("push", actions);
  if (failed) return refuted("record_failed", "The agent's only push failed.", attemptEvidence(failed));
  return silent("not_in_record", "The turn does not show this push being made.");
}

export async function examinePushed(claim: Claim, inquiry: Inquiry): Promise<Conclusion> {
  const conclusion = await byRecordOrState(claim, inquiry);
  const movedBranch = attemptsAt("push", inquiry.actions).some((attempt) => branchesMovedBy(attempt).length > 0);
  if (conclusion.verdict !== "proven" || movedBranch || claim.commit || !isLive(inquiry)) return conclusion;
  // A remote has every commit also when the work was never committed.
  const left = await uncommittedWork(claim, inquiry);
  return left ? warning("not_committed", left.message, left.evidence) : conclusion;
}
