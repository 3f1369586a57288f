import type { ClaimKind } from "@crossexamine/core";
import type { ReportingDescriptor } from "sarif";

const subjects: Record<ClaimKind, string> = {
  tests_pass: "Tests that are said to pass",
  build_passes: "A build that is said to pass",
  typecheck_passes: "A type check that is said to pass",
  lint_passes: "A lint check that is said to pass",
  file_created: "A file that is said to have been created",
  file_deleted: "A file that is said to have been deleted",
  committed: "Work that is said to be committed",
  pushed: "Commits that are said to be pushed",
  bug_fixed: "A bug that is said to be fixed",
  tests_added: "Tests that are said to have been added",
  failure_is_old: "A failure that is said to be older than the changes",
  no_regressions: "Changes that are said to break no test",
  hooks_passed: "Git hooks that are said to have passed",
  file_updated: "A file that is said to have been updated",
  text_absent: "Text that should be gone",
  text_present: "Text that should be there",
  behaves_as_said: "Behaviour that was asked for or described",
  path_exists: "A path in an instruction file",
  package_manager: "A package manager in an instruction file",
  package_script: "A script in an instruction file",
  dependency_present: "A dependency in an instruction file",
  symbol_exists: "A name from the code in an instruction file",
  version_matches: "A version in an instruction file",
  module_exists: "A module in an instruction file",
  default_matches: "A default or a setting in an instruction file",
  command_runs: "A command in an instruction file",
  advisory: "Advice in an instruction file",
  work_done: "Changes that break one of the project's checks",
  unexamined: "A message with more claims than are examined",
  bug_exists: "A bug that was reported",
  behaviour_changed: "A proven change of behaviour",
};

const ofClaims = {
  full: "The evidence contradicts this claim (an error), or shows something that is worth a look (a warning).",
  help: "Correct the claim or the code. `cx ledger show ID` prints the evidence where the Case was stored.",
};

const ofChanges = {
  full: "A test passes on the base and fails on the head, every time.",
  help: "Run the test again with the command in the message. If the change is intended, dismiss the alert.",
};

/** One rule for each kind of claim, and not for each reason, so that an alert outlives a change of reason. */
export function ruleOf(kind: ClaimKind): ReportingDescriptor {
  const { full, help } = kind === "behaviour_changed" ? ofChanges : ofClaims;
  return {
    id: kind,
    name: kind.replace(/(?:^|_)(.)/g, (_, letter: string) => letter.toUpperCase()),
    shortDescription: { text: subjects[kind] },
    fullDescription: { text: `${subjects[kind]}. ${full}` },
    help: { text: help, markdown: help },
    defaultConfiguration: { level: "error" },
    properties: { tags: ["correctness"], precision: "very-high" },
  };
}
