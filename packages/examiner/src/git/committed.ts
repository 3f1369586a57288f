import type { Claim } from "@crossexamine/core";
import { type Conclusion, proven, refuted, silent, warning } from "../conclusion.ts";
import { type Inquiry, isLive, type LiveInquiry } from "../inquiry.ts";
import { ask, commitOf, readMoves } from "../workspace/history.ts";
import { type Attempt, attemptEvidence, attemptsAt, finalFailure, mayHaveDoneItUnseen, showsText } from "./attempts.ts";
import { commitEvidence, commitsInTurn, uncommittedWork } from "./uncommitted.ts";

const abbreviated = (commit: string) => commit.slice(0, 7);

/** The name came from somewhere: a command's output, or anything that was said before. */
async function hasSource(name: string, inquiry: LiveInquiry): Promise<boolean> {
  const earlier = (await inquiry.earlierTurns()).flatMap(({ prompt, finalMessage }) => [prompt, finalMessage]);
  const wasSaid = [inquiry.turn?.prompt, ...earlier].some((text) => text?.includes(abbreviated(name)));
  return wasSaid || showsText(await inquiry.sessionActions(), abbreviated(name));
}

async function namedCommit(claim: Claim, name: string, inquiry: LiveInquiry): Promise<Conclusion> {
  const { repository } = inquiry.tree;
  const commit = await commitOf(repository, name);
  if (commit) {
    // After a commit that failed, `git log -1` shows the one before it.
    const left = finalFailure("commit", inquiry.actions) && (await uncommittedWork(claim, inquiry));
    if (left) return warning("not_committed", `Commit ${name} is an older one. ${left.message}`, left.evidence);
    const shown = await commitEvidence(claim, inquiry, [commit], `${name} is a commit`);
    return proven("commit_exists", `Commit ${name} exists.`, shown);
  }

  const shown = await commitEvidence(claim, inquiry, [], `${name} is not a commit`);
  const shallow = (await ask(repository, "rev-parse", "--is-shallow-repository")) === "true";
  if (shallow || !inquiry.turn || (await hasSource(name, inquiry))) {
    return silent("commit_elsewhere", `Commit ${name} is not here, but it may be in another repository.`, shown);
  }
  return refuted("no_such_commit", `There is no commit ${name}, and no command printed that name.`, shown);
}

/** A commit of an earlier turn, of another repository, or one that the reflog does not show. */
async function mayMeanAnother(inquiry: LiveInquiry): Promise<boolean> {
  const { actions, turn, tree } = inquiry;
  const mayHavePassed = ({ outcome }: Attempt) => outcome !== "failed";
  if (attemptsAt("commit", await inquiry.earlierActions()).some(mayHavePassed)) return true;
  if (actions.some((action) => mayHaveDoneItUnseen("commit", action))) return true;

  // The reflog counts in whole seconds, so it rules a commit out only if its last entry is from an earlier one.
  const [lastMove] = await readMoves(tree.repository);
  const headStoodStill = lastMove !== undefined && lastMove.at + 1000 <= Date.parse(turn?.startedAt ?? "");
  const wasHere = ({ step }: Attempt) =>
    step.argv[1] === "commit" && step.cwd !== undefined && tree.relative(step.cwd) === ".";
  return attemptsAt("commit", actions).some(
    (attempt) => mayHavePassed(attempt) && !(headStoodStill && wasHere(attempt)),
  );
}

async function byGitState(claim: Claim, inquiry: LiveInquiry): Promise<Conclusion> {
  if (!inquiry.turn) {
    return silent("not_in_record", "Without a transcript, nothing says which work should have been committed.");
  }
  const made = await commitsInTurn(inquiry);
  if (made.length > 0) {
    const shown = await commitEvidence(claim, inquiry, made, "made during the turn");
    return proven("commit_made", "A commit was made during the turn.", shown);
  }

  const left = await uncommittedWork(claim, inquiry);
  if (!left) return silent("nothing_to_commit", "The turn made no commit here, and left nothing uncommitted.");
  return ((await mayMeanAnother(inquiry)) ? warning : refuted)("not_committed", left.message, left.evidence);
}

export async function examineCommitted(claim: Claim, inquiry: Inquiry): Promise<Conclusion> {
  const { actions } = inquiry;
  const made = attemptsAt("commit", actions).findLast(({ outcome }) => outcome === "passed");
  const named = claim.commit;
  if (named && isLive(inquiry)) {
    const found = await namedCommit(claim, named, inquiry);
    if (found.verdict !== "insufficient_evidence") return found;
  }
  if (made && (!named || showsText(actions, abbreviated(named)))) {
    return proven("record_passed", "The agent's own commit succeeded.", attemptEvidence(made));
  }
  if (isLive(inquiry) && !named) return byGitState(claim, inquiry);

  const failed = named ? undefined : finalFailure("commit", actions);
  if (failed) return refuted("record_failed", "The agent's only commit failed.", attemptEvidence(failed));
  return silent("not_in_record", "The turn does not show this commit being made.");
}
