import type { Claim, GitEvidence } from "@crossexamine/core";
import { type Finding, proven, refuted, silent, warning } from "../finding.ts";
import { type Inquiry, isLive, type LiveInquiry } from "../inquiry.ts";
import { ask, commitOf } from "../workspace/history.ts";
import { attemptEvidence, attemptsAt, finalFailure, mayHaveDoneIt } from "./attempts.ts";

/** What the remote-tracking branches say. No remote is contacted. */
async function byGitState(claim: Claim, inquiry: LiveInquiry): Promise<Finding> {
  const { repository } = inquiry.tree;
  const { commit, branch, remote } = claim;
  const head = (await commitOf(repository, "HEAD")) ?? null;
  const named = commit ?? (branch && `refs/heads/${branch}`);
  const tip = named ? await commitOf(repository, named) : head;
  const ahead = tip && (await ask(repository, "rev-list", "--max-count=20", tip, "--not", "--remotes"));
  if (typeof ahead !== "string")
    return silent("not_in_record", "The turn shows no push, and git does not know what was meant.");

  const commits = ahead.split("\n").filter(Boolean);
  const detail = commits.length === 0 ? "a remote has every commit" : `no remote has ${commits[0]?.slice(0, 7)}`;
  const shown: GitEvidence[] = [
    { type: "git", check: { type: "git", expect: "pushed", commit, branch, remote }, head, commits, detail },
  ];
  if (commits.length === 0) return proven("remote_has_it", "A remote-tracking branch holds the commit.", shown);

  const message = `No remote has commit ${commits[0]?.slice(0, 7)}.`;
  const { actions } = inquiry;
  if (!inquiry.turn) return silent("push_unclear", `${message} It may have been pushed from elsewhere.`, shown);
  const failed = finalFailure("push", actions);
  if (failed)
    return refuted("record_failed", `The agent's push failed. ${message}`, [...attemptEvidence(failed), ...shown]);
  // A push to a URL, or by another program, moves no remote-tracking branch.
  if (attemptsAt("push", actions).length > 0 || actions.some((action) => mayHaveDoneIt("push", action))) {
    return silent("push_unclear", `${message} Something that the agent ran may have pushed it even so.`, shown);
  }
  const pushedEarlier = attemptsAt("push", await inquiry.earlierActions()).some(({ outcome }) => outcome !== "failed");
  return pushedEarlier ? warning("not_pushed", message, shown) : refuted("not_pushed", message, shown);
}

export async function examinePushed(claim: Claim, inquiry: Inquiry): Promise<Finding> {
  const { actions } = inquiry;
  const last = attemptsAt("push", actions).at(-1);
  const later = actions.slice(actions.findIndex(({ shell }) => shell?.step === last?.step) + 1);
  if (last?.outcome === "passed" && attemptsAt("commit", later).length === 0) {
    return proven("record_passed", "The agent's own push succeeded.", attemptEvidence(last));
  }
  if (isLive(inquiry)) return byGitState(claim, inquiry);
  const failed = finalFailure("push", actions);
  if (failed) return refuted("record_failed", "The agent's only push failed.", attemptEvidence(failed));
  return silent("not_in_record", "The turn does not show this push being made.");
}
