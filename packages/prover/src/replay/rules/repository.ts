import type { Case, GitEvidence, PathEvidence, Verdict } from "@crossexamine/core";
import { evidenceOf, type Rule } from "./rule.ts";

const path = (codes: string[], verdicts: Verdict[], needs: string, fits: (seen: PathEvidence) => boolean): Rule => ({
  codes,
  verdicts,
  needs,
  holds: (stored) => evidenceOf(stored, "path").some(fits),
  unstored: "the files and the transcript as they were then",
});

const isThere = ({ found }: PathEvidence) => found.length > 0;
const isExpected = ({ check }: PathEvidence) => check.expect === "present";
const isAsClaimed = (seen: PathEvidence) => isThere(seen) === isExpected(seen);

const git = (codes: string[], verdicts: Verdict[], needs: string, fits: (seen: GitEvidence) => boolean): Rule => ({
  codes,
  verdicts,
  needs,
  holds: (stored) => evidenceOf(stored, "git").some(fits),
  unstored: "git's state and the transcript as they were then",
});

const shows = (expect: GitEvidence["check"]["expect"], hasCommits: boolean) => (seen: GitEvidence) =>
  seen.check.expect === expect && seen.commits.length > 0 === hasCommits;

const lookup = (codes: string[], verdict: Verdict, needs: string, holds: (stored: Case) => boolean): Rule => ({
  codes,
  verdicts: [verdict],
  needs,
  holds,
  unstored: "the project's files and history as they were then",
});

export const repositoryRules: Rule[] = [
  path(["file_exists", "tests_in_tree", "record_shows"], ["proven"], "a file that is as claimed", isAsClaimed),
  // A namesake may remain in another folder.
  path(["file_gone"], ["proven"], "a look for a deleted file", (seen) => !isExpected(seen)),
  path(["file_missing"], ["refuted"], "a file that is not there", (seen) => isExpected(seen) && !isThere(seen)),
  path(["file_elsewhere"], ["warning"], "a file that is not there", (seen) => isExpected(seen) && !isThere(seen)),
  path(["file_remains"], ["refuted", "warning"], "a file that is there", (seen) => !isExpected(seen) && isThere(seen)),
  path(["edit_failed"], ["refuted"], "an edit that failed", (seen) => seen.seenIn === "transcript" && !isThere(seen)),

  git(["commit_exists", "commit_made"], ["proven"], "a commit", shows("committed", true)),
  git(["no_such_commit"], ["refuted"], "that no commit was found", shows("committed", false)),
  git(["not_committed"], ["refuted", "warning"], "that no commit was found", shows("committed", false)),
  git(["remote_has_it"], ["proven"], "that a remote has every commit", shows("pushed", false)),
  git(["not_pushed"], ["refuted", "warning"], "a commit that no remote has", shows("pushed", true)),

  lookup(
    ["path_found", "dependency_declared", "manager_matches", "script_defined", "program_provided"],
    "proven",
    "a file that shows it",
    (stored) => evidenceOf(stored, "lookup").some(({ files }) => files.length > 0),
  ),
  lookup(
    [
      "path_missing",
      "path_removed",
      "path_renamed",
      "wrong_case",
      "wrong_manager",
      "script_missing",
      "script_removed",
      "package_missing",
      "dependency_missing",
      "dependency_removed",
    ],
    "refuted",
    "a look among the project's files",
    (stored) => evidenceOf(stored, "lookup").length > 0,
  ),
  lookup(["wrong_manager", "contradiction"], "warning", "an instruction", ({ claim }) => !!claim.source?.file),
];
