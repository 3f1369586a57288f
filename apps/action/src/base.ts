import { InputError } from "@crossexamine/core";
import type { Repository } from "@crossexamine/verifier";
import { git } from "@crossexamine/verifier/internal";
import type { PullRequest } from "./inputs.ts";

const wholeHistory = "Give actions/checkout `fetch-depth: 0`.";

/** The commit from which the checked-out one differs by this pull request alone. */
export async function findBase(repository: Repository, { base, head }: PullRequest): Promise<string> {
  const listing = await git(repository, ["rev-list", "--parents", "--max-count=1", "HEAD"]);
  const [current, first, second] = listing.stdout.trim().split(" ");
  if (current === head.sha) {
    const found = await git(repository, ["merge-base", base.sha, head.sha]);
    if (found.ok) return found.stdout.trim();
    throw new InputError("The checkout lacks the pull request's base", wholeHistory);
  }
  // GitHub's trial merge may hold commits that reached the target branch after the event's base.
  if (first && second === head.sha) return first;
  throw new InputError("The checkout shows neither the pull request's head nor its merge", wholeHistory);
}
