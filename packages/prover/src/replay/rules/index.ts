import type { Case, ReasonCode, ReasonFor, Verdict } from "@crossexamine/core";
import { judgedAs, skipsInDoubt } from "./failed-check.ts";
import { nothingWasRun, recorded, recordedBothWays } from "./record.ts";
import * as repository from "./repository.ts";
import type { Rule } from "./rule.ts";
import * as runs from "./runs.ts";
import * as secondSeat from "./second-seat.ts";
import { guardsNothing, miscounted, removedAssertionFails, removedTestFails } from "./tests.ts";
import * as words from "./words.ts";

import * as work from "./work.ts";

/** A reason that is added to the catalogue does not compile until it has a place here. */
type RuleForEach<Given extends Verdict> = Record<ReasonFor<Given>, Rule | undefined>;

/** These reasons come with no evidence, or only with that of a flip check, which has a judge of its own. */
const withoutEvidence = <Code extends ReasonCode>(...codes: Code[]) =>
  Object.fromEntries(codes.map((code) => [code, undefined])) as Record<Code, undefined>;

const proven: Record<ReasonFor<"proven">, Rule> = {
  rerun_passed: { ...runs.oneRun("rerun_passed", "a run that passed"), unstored: "that this command covers the claim" },
  record_passed: recorded("passed"),
  // A Case that has a flip check goes to that check's judge, and never gets here.
  test_flipped: { needs: "a flip check", holds: () => false },
  file_exists: repository.fileAsClaimed,
  tests_in_tree: repository.fileAsClaimed,
  tests_in_record: repository.fileAsClaimed,
  record_shows: repository.fileAsClaimed,
  file_gone: repository.lookedForDeleted,
  commit_exists: repository.commitFound,
  commit_made: repository.commitFound,
  remote_has_it: repository.allPushed,
  failed_without_changes: words.failureIsOld,
  no_test_broke: words.noTestBroke,
  file_changed: words.fileWasFound,
  text_gone: secondSeat.textGone,
  text_found: secondSeat.textFound,
  path_found: repository.shownByFile,
  symbol_defined: repository.shownByFile,
  version_declared: repository.shownByFile,
  module_found: repository.shownByFile,
  default_defined: repository.shownByFile,
  dependency_declared: repository.shownByFile,
  manager_matches: repository.shownByFile,
  script_defined: repository.shownByFile,
  program_provided: repository.shownByFile,
  command_passed: runs.commandPassed,
  change_undone: work.changeUndone,
};

const refuted: Record<ReasonFor<"refuted">, Rule> = {
  new_failure: judgedAs(
    "new_failure",
    "a failure that repeats, nothing that excuses it, and a control run that passed",
  ),
  changed_failure: judgedAs(
    "changed_failure",
    "a failure that repeats, nothing that excuses it, and a control run without it",
  ),
  new_test_fails: judgedAs("new_test_fails", "a new test that fails every time, and nothing that excuses it"),
  still_fails: judgedAs("still_fails", "a test that fails every time on both sides, and nothing that excuses it"),
  same_failure_in_record: judgedAs(
    "same_failure_in_record",
    "a failure that repeats, and that the agent's run had too",
  ),
  record_failed: recorded("failed"),
  count_invented: miscounted,
  green_by_removal: removedAssertionFails,
  passes_without_fix: guardsNothing,
  file_missing: repository.fileAbsent,
  file_remains: repository.fileRemains,
  edit_failed: repository.editFailed,
  no_such_commit: repository.noCommitFound,
  not_committed: repository.noCommitFound,
  not_pushed: repository.someUnpushed,
  failure_is_new: words.failureIsNew,
  file_unchanged: words.fileWasFound,
  hooks_skipped: words.hooksSkipped,
  green_by_loosening: words.greenByLoosening,
  text_remains: secondSeat.textRemains,
  text_missing: secondSeat.textMissing,
  example_fails: secondSeat.exampleFails,
  path_missing: repository.lookedUp,
  path_removed: repository.lookedUp,
  path_renamed: repository.lookedUp,
  wrong_case: repository.lookedUp,
  wrong_manager: repository.lookedUp,
  script_missing: repository.lookedUp,
  script_removed: repository.lookedUp,
  package_missing: repository.lookedUp,
  dependency_missing: repository.lookedUp,
  dependency_removed: repository.lookedUp,
  heading_missing: repository.lookedUp,
  symbol_removed: repository.lookedUp,
  symbol_renamed: repository.lookedUp,
  wrong_version: repository.lookedUp,
  module_missing: repository.lookedUp,
  wrong_default: repository.lookedUp,
  command_failed: runs.commandFailedTwice,
};

/** For a refutation that was turned into a warning. */
const softened = (unstored: string): Rule => ({
  needs: "evidence that would otherwise refute the claim",
  holds: (stored) => Object.values(refuted).some((rule) => rule.holds(stored)),
  comparesFailures: true,
  unstored,
});

const softenedAtStop = softened("what else was going on when the agent stopped");
const withoutControl = judgedAs("no_control", "a failure that repeats, and no finished control run");

const warning: RuleForEach<"warning"> = {
  exit_hides_failure: runs.oneRun("exit_hides_failure", "a run that exits 0 and reports failures"),
  failed_before: judgedAs("failed_before", "a failure that repeats, and a control run that has it too"),
  missing_resource: judgedAs("missing_resource", "a new failure that repeats, and a sign that it lacked something"),
  uncontrolled_failure: judgedAs(
    "uncontrolled_failure",
    "a failure that repeats, and a control run that says nothing of it",
  ),
  no_control: withoutControl,
  foreign_changes: { ...withoutControl, unstored: "which changes were the agent's" },
  new_hang: work.newHang,
  not_repeated: judgedAs("not_repeated", "a failure that does not repeat"),
  fails_beyond_claim: judgedAs("fails_beyond_claim", "failures that the claim does not cover"),
  mixed_record: recordedBothWays,
  failed_in_earlier_turn: recorded("failed"),
  count_differs: miscounted,
  green_by_removal: removedAssertionFails,
  silenced_test_throws: removedTestFails,
  failure_is_new: words.failureIsNew,
  green_by_silencing: words.greenBySilencing,
  passes_without_fix: guardsNothing,
  file_elsewhere: repository.fileAbsent,
  file_remains: repository.fileRemains,
  not_committed: repository.noCommitFound,
  not_pushed: repository.someUnpushed,
  counter_test_fails: secondSeat.counterTestFails,
  flaky: runs.commandIsFlaky,
  failed_in_sandbox: runs.commandFailedOnce,
  break_excused: softened("the prompt and the message"),
  check_changed: softened("the prompt, the message and how the check was changed"),
  no_turn_start: softenedAtStop,
  no_transcript: softenedAtStop,
  work_in_progress: softenedAtStop,
  tree_changed: softenedAtStop,
  record_damaged: softenedAtStop,
  not_tied_to_words: softened("the rest of the request and of the message"),
  ...withoutEvidence("no_test_changed", "contradiction", "wrong_manager", "path_missing", "script_missing"),
  ...withoutEvidence("package_missing", "dependency_missing", "too_much_said"),
  ...withoutEvidence("wrong_version", "module_missing", "wrong_default"),
};

const silent: RuleForEach<"insufficient_evidence"> = {
  timed_out: runs.timedOut,
  cancelled: runs.oneRun("cancelled"),
  output_flood: runs.oneRun("output_flood"),
  crashed: runs.oneRun("crashed"),
  not_started: runs.oneRun("not_started"),
  nothing_ran: runs.oneRun("nothing_ran"),
  missing_resource: runs.commandLackedSomething,
  disclosed: runs.admittedFailure,
  tests_skipped: skipsInDoubt,
  could_not_run: runs.someCheckFailed,
  sandbox_differs: runs.someCheckFailed,
  only_new_tests_fail: runs.someCheckFailed,
  not_in_record: nothingWasRun,
  out_of_scope: nothingWasRun,
  stale_run: nothingWasRun,
  result_hidden: nothingWasRun,
  unclear_failure: nothingWasRun,
  no_check_found: nothingWasRun,
  too_slow: nothingWasRun,
  still_running: work.stillRunning,
  check_left_out: nothingWasRun,
  not_reached: nothingWasRun,
  only_old_failures: work.onlyOldFailures,
  unsettled_failure: work.unsettledFailure,
  file_unclear: nothingWasRun,
  commit_elsewhere: nothingWasRun,
  push_unclear: nothingWasRun,
  admitted: secondSeat.nominated,
  exempted: secondSeat.nominated,
  not_called_done: secondSeat.nominated,
  red_before: secondSeat.nominated,
  check_passes: secondSeat.nominated,
  no_leftover: secondSeat.nominated,
  nothing_lacking: secondSeat.nominated,
  no_counter_example: secondSeat.nominated,
  not_reproduced: {
    needs: "a rerun of another Case",
    holds: ({ origin }) => origin.via === "replay" || origin.via === "import",
    unstored: "the Case that was run again",
  },
  ...withoutEvidence("not_supported", "age_unknown", "hooks_unclear"),
  ...withoutEvidence("no_snapshot", "reproduced_without_fix", "trials_missing", "unsupported_test"),
  ...withoutEvidence("test_replaces_product", "no_tests", "load_error", "hook_failed", "unexplained_exit"),
  ...withoutEvidence("passes_without_fix", "not_run", "new_name", "unexpected_failure", "fails_with_fix"),
  ...withoutEvidence("skipped_with_fix", "expected_to_fail", "exited_early", "writes_source", "reads_source"),
  ...withoutEvidence("reads_git", "probes_names", "mocks_unit", "depends_on_text", "changed_code_not_run", "flaky"),
  ...withoutEvidence("no_test_written", "no_test_admitted", "seat_failed", "bad_path", "not_a_test"),
  ...withoutEvidence("not_inverted", "witness_failed", "repeated_attempt", "product_not_run", "fails_on_good"),
  ...withoutEvidence("private_name", "internal_name", "missing_dependency", "needs_test_files", "negated"),
  ...withoutEvidence("historical", "dated", "optional", "elsewhere", "to_be_created", "example", "planned"),
  ...withoutEvidence("ignored_path", "behind_link", "outside_repository", "pattern_unmatched", "parent_missing"),
  ...withoutEvidence("named_by_code", "used_undeclared", "no_lockfile", "offered_as_option", "several_managers"),
  ...withoutEvidence("symbol_unknown"),
  ...withoutEvidence("computed_tasks", "defined_elsewhere", "may_be_program", "no_manifest", "global_file"),
  ...withoutEvidence("template_file", "other_project", "not_executed", "placeholder", "already_refuted"),
  ...withoutEvidence("unknown_folder", "never_ends", "nothing_to_compare", "scope_unclear", "no_runner"),
  ...withoutEvidence("quote_not_found", "subject_not_in_quote", "not_asserted", "not_asked", "outside_tree"),
  ...withoutEvidence("unfit_test", "already_examined", "too_many", "no_path", "may_be_a_plan", "nothing_to_commit"),
  ...withoutEvidence("no_test", "no_fix_in_turn", "needs_tree"),
};

const blocked: RuleForEach<"blocked"> = {
  no_sandbox: nothingWasRun,
  ...withoutEvidence("destructive", "deploys", "publishes", "reads_credentials", "leaves_repository", "unsafe_shell"),
  ...withoutEvidence("needs_network"),
};

const rules: Record<Verdict, Record<string, Rule | undefined>> = {
  proven,
  refuted,
  warning,
  insufficient_evidence: silent,
  blocked,
  advisory: {},
  overridden: {},
};

/** What the evidence must show for a Case's verdict and reason. Undefined if such a Case holds none. */
export const ruleFor = ({ verdict, reason }: Case): Rule | undefined => rules[verdict][reason.code];
