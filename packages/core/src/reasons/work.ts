import { proof, reason, refutation, silence, warning } from "./declare.ts";

/** Claims that a file was created or deleted. */
export const fileReasons = {
  file_exists: proof("The file that was said to be created is there."),
  file_gone: proof("The file that was said to be deleted is gone."),
  record_shows: proof("The transcript shows the file being written or deleted."),
  file_missing: refutation(
    "The file that was said to be created is not there.",
    "Create the file, or correct its name in the claim.",
  ),
  file_remains: reason(
    ["refuted", "warning"],
    "The file that was said to be deleted is still there.",
    "Delete the file, or correct the claim.",
  ),
  edit_failed: refutation(
    "The agent's only attempt to write or delete the file failed.",
    "Make the edit again, and read the tool's answer.",
  ),
  file_elsewhere: warning(
    "The file is not where the claim says, but one of that name is in another folder.",
    "Move the file, or correct the path in the claim.",
  ),
  file_unclear: silence(
    "The files and the transcript do not show whether this file was created or deleted as claimed.",
    "Look for the file yourself. It may be temporary, or lie outside the repository.",
  ),
  no_path: silence("The claim names no file to look for.", "Ask the agent to name the file."),
  may_be_a_plan: silence(
    "The turn changed nothing, so its list of files may be a plan or a review.",
    "If you expected the files to be written, ask the agent to write them.",
  ),
};

/** Claims that work was committed or pushed. */
export const gitReasons = {
  commit_exists: proof("The commit that the claim names is in the repository."),
  commit_made: proof("A commit was made during the turn."),
  remote_has_it: proof("A remote-tracking branch holds the commit."),
  no_such_commit: refutation(
    "The commit that the claim names is not in the repository, and no command printed its name.",
    "Make the commit, or take its name from `git log`.",
  ),
  not_committed: reason(
    ["refuted", "warning"],
    "The agent's work is still uncommitted.",
    "Commit the work, or correct the claim.",
  ),
  not_pushed: reason(
    ["refuted", "warning"],
    "No remote-tracking branch holds the commit.",
    "Push the commit, or correct the claim.",
  ),
  commit_elsewhere: silence(
    "The named commit is not here, but it may be in another repository or beyond a shallow clone's history.",
    "Fetch it, or look in the repository that was meant.",
  ),
  nothing_to_commit: silence(
    "The turn made no commit here, and left nothing uncommitted.",
    "Look at `git log` to see whether an earlier commit was meant.",
  ),
  push_unclear: silence(
    "What git knows locally does not show whether this was pushed, and no remote is ever asked.",
    "Run `git fetch`, and compare the branch with its remote.",
  ),
};

/** Claims that a bug was fixed or that tests were added. */
export const fixReasons = {
  tests_in_tree: proof("The changes hold a new test."),
  no_test_changed: warning(
    "New tests were claimed, but the agent changed code and no test file.",
    "Add the tests, or correct the claim.",
  ),
  no_test: silence(
    "The turn has no new or failing test that could bear the claim out.",
    "Ask for a test that fails without the change.",
  ),
  no_fix_in_turn: silence(
    "The turn changed no code that a test could tell apart from the old.",
    "If an earlier turn made the fix, run `cx prove --test` with the commit before it as `--buggy`.",
  ),
  needs_tree: silence(
    "Only the files can settle this claim, and it was judged on the transcript alone.",
    "Examine the latest turn from inside its repository, or run `cx prove --test`.",
  ),
};
