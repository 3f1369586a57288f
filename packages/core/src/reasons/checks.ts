import { block, proof, reason, refutation, silence, warning } from "./declare.ts";

/** What can stop any run, whatever claim it was made for. */
export const anyRunReasons = {
  timed_out: silence(
    "The run met its time limit, or went silent.",
    "Run it again with more time. If a test is meant to time out, give `cx prove` the flag `--expect timeout`.",
  ),
  cancelled: silence("The run or the search was stopped before it finished.", "Run it again."),
  too_slow: silence(
    "The check takes longer than the hook may keep an agent waiting.",
    "Name a quicker command under `checks` in `crossexamine.config.json`, or run `cx examine`, which waits.",
  ),
  output_flood: silence(
    "The run printed so much that it was stopped.",
    "Make the command print less, for example with a quieter reporter.",
  ),
  crashed: silence(
    "The run was killed, or ended before it had reported its results.",
    "Read the end of its output, and run the command yourself to see whether it crashes there too.",
  ),
  not_started: silence(
    "The run could not be started, for example because a program is missing or the disk is full.",
    "Put right the cause that the message names. `cx doctor` checks the usual ones.",
  ),
  no_sandbox: block(
    "No sandbox works on this machine, and the code may not run without one.",
    "Run `cx doctor`, which says what to install.",
  ),
  no_snapshot: silence(
    "The working tree could not be copied, so there was nothing to run on.",
    "Put right the cause that the message names, and check again.",
  ),
};

/** What the commands in an agent's transcript show. */
export const recordReasons = {
  record_passed: proof(
    "The transcript shows that the agent's own command succeeded, and nothing after it casts doubt on that.",
  ),
  record_failed: refutation(
    "The transcript shows that the agent's own check, commit or push failed, and that nothing put it right.",
    "Fix what made the command fail and run it again, or correct the claim.",
  ),
  mixed_record: warning(
    "On the same code, one of the agent's runs passed and another failed.",
    "Compare the two commands. They may run different tests, or a test may be flaky.",
  ),
  failed_in_earlier_turn: warning(
    "The agent's last run failed, in an earlier turn. The transcript shows no change since, but cannot show yours.",
    "Run the check again.",
  ),
  tests_in_record: proof("The agent's edits in this turn add a test to a test file."),
  too_much_said: warning(
    "The message has over 100 claims, of which 100 were examined, or over 100,000 characters, and then none was.",
    "Examine the rest in parts, with `cx examine --message`. The checks on a turn's changes have run all the same.",
  ),
  record_damaged: warning(
    "The transcript would refute the claim, but a part of it is unreadable and may hold a later success.",
    "Check the claim on the working tree, with `cx examine --message`.",
  ),
  not_in_record: silence(
    "The transcript does not show the command or edit that the claim speaks of.",
    "Ask the agent to run the command, or examine the latest turn from inside its repository.",
  ),
  out_of_scope: silence(
    "The agent ran the check, but on other tests or in another folder than the claim speaks of.",
    "Run the whole check, or make the claim name the part that was run.",
  ),
  stale_run: silence(
    "Files may have changed after the agent last ran the check.",
    "Run the check again after the last edit.",
  ),
  result_hidden: silence(
    "The agent ran the check, but a pipe or a later command hid how it ended.",
    "Run the check as a command of its own, or with `set -o pipefail`.",
  ),
  unclear_failure: silence(
    "One of the agent's runs failed, but perhaps because of its surroundings or in a part that was not claimed.",
    "Read that run's output, and run the check again.",
  ),
  disclosed: silence(
    "The check fails, and the agent's message itself admits to a failure or a gap.",
    "Read what the agent says is left, and decide whether to accept it.",
  ),
};

/** What came of running a project's check on a snapshot. */
export const rerunReasons = {
  rerun_passed: proof("The check was run on a copy of the code, and passed."),
  new_failure: refutation(
    "The check fails every time, and passes without the changes.",
    "Fix the failures that are listed, or correct the claim.",
  ),
  changed_failure: refutation(
    "The check failed before the changes too, but now has a failure, every time, that it did not have then.",
    "Fix the failures that are listed. The older ones are not held against the changes.",
  ),
  new_test_fails: refutation(
    "A test that came with the changes fails every time, and the sandbox is not the cause.",
    "Fix the code or the new test.",
  ),
  still_fails: refutation(
    "A test fails every time, as it did before the changes, and the sandbox is not the cause.",
    "Fix the test, or say that it failed already and still does.",
  ),
  same_failure_in_record: refutation(
    "The check fails in the sandbox, and failed in the same way when the agent ran it.",
    "Fix the failures that are listed, or correct the claim.",
  ),
  failed_before: warning(
    "The check fails in the same way without the changes. It was broken already, or the sandbox is the cause.",
    "Run the check yourself. If it passes for you, find out from the output what the sandbox lacks.",
  ),
  not_repeated: warning(
    "The check failed, but not often enough to rule out a flaky test, or only by a timeout.",
    "Run the check a few times to find the flaky or slow test.",
  ),
  missing_resource: reason(
    ["warning", "insufficient_evidence"],
    "The run failed, and there is a sign that it needs something that the sandbox lacks, such as a service, a variable or an ignored file.",
    "Run the check yourself, or let the sandbox have the network or the variable in your own settings.",
  ),
  uncontrolled_failure: warning(
    "The check fails, but the run without the changes did not reach that test or file, or the test is new and the sandbox cannot see whether it wanted a service.",
    "Run the failing test yourself to see whether the code is at fault.",
  ),
  no_control: warning(
    "The check fails, and no finished run without the changes shows whether they are the cause.",
    "Run the check yourself, or name an earlier commit with `--since`.",
  ),
  foreign_changes: warning(
    "The check fails, but the transcript accounts for none of the changes, so they may be somebody else's.",
    "Look at who changed the files, and run the check yourself.",
  ),
  fails_beyond_claim: warning(
    "The check fails, but perhaps outside the part that the claim speaks of.",
    "Look at whether the failures that are listed matter to this work.",
  ),
  exit_hides_failure: warning(
    "The check exits with 0 although its output reports failures.",
    "Fix the failures, and remove what hides the exit code, such as `|| true`.",
  ),
  nothing_ran: silence(
    "The command ended without running a test or checking a file.",
    "Name a command that does, under `checks` in `crossexamine.config.json`.",
  ),
  tests_skipped: silence(
    "No test failed, but some may have skipped themselves because the sandbox lacks a service, a variable or a file.",
    "Run the tests yourself, or grant the sandbox what they need in your own settings.",
  ),
  could_not_run: silence(
    "The check lacked something in the sandbox, such as build output, and stopped before any test.",
    "Install or build what the message names, or set a command that builds first.",
  ),
  sandbox_differs: silence(
    "The check passed for the agent, and fails in the sandbox with and without the changes.",
    "Read the output to see what the sandbox lacks.",
  ),
  only_new_tests_fail: silence(
    "The claim is about the tests that were there before, and only new ones fail.",
    "Look at whether the new tests are meant to fail for now.",
  ),
  no_check_found: silence(
    "No command for this kind of check was found in the project.",
    "Set one under `checks` in `crossexamine.config.json`.",
  ),
  count_invented: refutation(
    "The tests pass, but no way of counting them reaches the number that was claimed.",
    "Correct the number, or add the tests that are missing.",
  ),
  count_differs: warning(
    "The tests pass, but their number is not the one that was claimed.",
    "Compare the claimed number with the runner's summary.",
  ),
  green_by_removal: reason(
    ["refuted", "warning"],
    "The check passes only because a test was removed, skipped or changed: the old test fails on the new code.",
    "Restore the test and fix the code, or say why the test had to change.",
  ),
  silenced_test_throws: warning(
    "A test that was removed or skipped throws an exception on the new code.",
    "Look at whether the code that it tested was meant to go too.",
  ),
};

/** Why the hook turned a refutation into a warning. */
export const hookReasons = {
  no_transcript: warning(
    "The claim looks false, but the turn has no transcript that would show this to be the agent's doing.",
    "Read the evidence yourself. Let the agent keep transcripts if it should be sent back.",
  ),
  work_in_progress: warning(
    "The claim looks false, but a subagent or a background task was still at work.",
    "Wait for it to finish, then run `cx examine`.",
  ),
  tree_changed: warning(
    "The claim looks false, but the code changed while it was being checked.",
    "Run `cx examine` once nothing is editing the files.",
  ),
};
