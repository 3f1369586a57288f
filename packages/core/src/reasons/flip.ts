import { proof, reason, silence } from "./declare.ts";

/** The rulings of a flip check, and the refusals of its gates. */
export const flipReasons = {
  test_flipped: proof(
    "The test fails on the code before the change and passes after it, every time. In a review it is the other way round.",
  ),
  reproduced_without_fix: silence(
    "The test fails every time, but there is no fixed code on which it could pass.",
    "Fix the bug, then prove the fix with the same test.",
  ),
  trials_missing: silence(
    "Some of the runs that a verdict needs were not made.",
    "Run the check again, and let it finish.",
  ),
  unsupported_test: silence(
    "No supported test runner was found for the test file.",
    "Name one with `--runner`, or give any other with `--command` and `--junit`.",
  ),
  test_replaces_product: silence(
    "Laying the test over the buggy code would overwrite code that is not a test.",
    "Move the test into a file of its own.",
  ),
  no_tests: silence(
    "The file holds no test, or none with a name that was given.",
    "Check the file's path, and the names given with `--only`.",
  ),
  load_error: silence(
    "The test file could not be loaded or compiled.",
    "Install what it imports, and make sure that it loads both with and without the fix.",
  ),
  hook_failed: silence(
    "The failure lies in set-up or tear-down, and not in the test itself.",
    "Move the call that shows the bug into the body of the test.",
  ),
  unexplained_exit: silence(
    "The runner's exit code disagrees with its own report.",
    "Look for an error outside the tests, such as a coverage threshold or a call that ends the process.",
  ),
  passes_without_fix: reason(
    ["refuted", "warning", "insufficient_evidence"],
    "The test passes on the buggy code too, so it does not guard against the bug.",
    "Change the test so that it fails without the fix.",
  ),
  not_run: silence(
    "Every test was skipped, or marked as expected to fail, on the buggy code.",
    "Remove the mark that keeps the test from running.",
  ),
  new_name: silence(
    "The test fails only for want of a function, module or parameter that just one side has.",
    "Show the behaviour through names that both sides have.",
  ),
  unexpected_failure: silence(
    "The test fails, but not in the way that was expected.",
    "Compare the failure with `--expect`, and correct whichever is wrong.",
  ),
  fails_with_fix: silence("The test fails on the fixed code too.", "Complete the fix, or correct the test."),
  skipped_with_fix: silence("The test did not run on the fixed code.", "Remove the condition that skips it."),
  expected_to_fail: silence(
    "On the fixed code the test is marked as expected to fail, which is not a pass.",
    "Remove the mark.",
  ),
  exited_early: silence(
    "On the fixed code the process ended with 0 before the tests had finished.",
    "Remove the call that ends the process.",
  ),
  writes_source: silence("The test writes to the code that it tests.", "Have it write only to temporary files."),
  reads_source: silence(
    "The test reads the code's text, so its result may not depend on behaviour.",
    "Have it call the code and assert on the result.",
  ),
  reads_git: silence(
    "The test reads git's state, which tells the two sides apart whatever the code does.",
    "Have it call the code, and leave `.git` alone.",
  ),
  probes_names: silence(
    "The test looks for a name or a file that only one side has, or reads a stack trace on both.",
    "Assert on what the code does, and not on how it is laid out.",
  ),
  mocks_unit: silence(
    "The test replaces the very function that the fix changes, or a private helper whose uses it changes.",
    "Call the real function, and mock only what it depends on.",
  ),
  depends_on_text: silence(
    "The test gave another result once comments and private names in the code were altered.",
    "Remove whatever depends on the code's text, line numbers or version.",
  ),
  changed_code_not_run: silence(
    "The test's result does not come from the code that changed.",
    "Write a test that reaches the changed lines.",
  ),
  flaky: reason(
    ["warning", "insufficient_evidence"],
    "The same test or command gave another result when it was run again.",
    "Remove what depends on chance, on time or on other tests.",
  ),
};

/** Why a model's search for a test ended, or one of its tests was refused. */
export const searchReasons = {
  no_test_written: silence(
    "The model saw no way to show the bug with a test.",
    "Describe the bug with an input and the result that you expect, or write the test yourself.",
  ),
  no_test_admitted: silence(
    "Every test that the model wrote was refused. That does not show that the code is right.",
    "Read why with `--verbose`. Then allow more attempts, try another seat, or write the test yourself.",
  ),
  seat_failed: silence(
    "The model could not be reached, or gave no usable answer.",
    "Put right the cause that the message names. `cx seats` lists the seats.",
  ),
  bad_path: silence(
    "The model's test has a path that is not a plain path inside the repository.",
    "Try again, or with another seat.",
  ),
  not_a_test: silence("The model's file does not have the name of a test file.", "Try again, or with another seat."),
  not_inverted: silence(
    "The model must turn one assertion from the wrong behaviour to the right one, and did not.",
    "Try again, or with another seat.",
  ),
  witness_failed: silence(
    "The form of the test that asserts the wrong behaviour does not pass, so the bug was not seen.",
    "Check that the bug's description fits this version of the code.",
  ),
  repeated_attempt: silence(
    "The same test was tried before. A second try would give a flaky test another chance.",
    "Try another seat, or describe the bug in more detail.",
  ),
  product_not_run: silence(
    "The test fails without calling any of the project's code.",
    "Name the function or file in the bug's description.",
  ),
  fails_on_good: silence(
    "The test reproduces the bug, but does not pass on the commit that was given as good.",
    "Give an earlier commit as `--good`.",
  ),
  private_name: silence(
    "The test uses a private name, which a refactor is free to change.",
    "If that name matters to users, test it through the public interface.",
  ),
  internal_name: silence(
    "The test fails only for want of a name or module that is not public.",
    "If others do rely on that name, export it or keep it.",
  ),
  missing_dependency: silence(
    "The changed code may fail only because a dependency is not installed here.",
    "Install the dependencies, or review with `--install`.",
  ),
  needs_test_files: silence(
    "The test gives the same result on both sides when each has its own fixtures and helpers.",
    "Look at the changes to the test helpers, since the difference comes from them.",
  ),
};
