import type { GitEvidence, PathEvidence } from "@crossexamine/core";
import { evidenceOf, type Rule } from "./rule.ts";

const path = (needs: string, fits: (seen: PathEvidence) => boolean): Rule => ({
  needs,
  holds: (stored) => evidenceOf(stored, "path").some(fits),
  unstored: "the files and the transcript as they were then",
});

const isThere = ({ found }: PathEvidence) => found.length > 0;
const isExpected = ({ check }: PathEvidence) => check.expect === "present";

export const fileAsClaimed = path("a file that is as claimed", (seen) => isThere(seen) === isExpected(seen));
/** It may have found something, since a namesake may remain in another folder. */
export const lookedForDeleted = path("a look for a deleted file", (seen) => !isExpected(seen));
export const fileAbsent = path("a file that is not there", (seen) => isExpected(seen) && !isThere(seen));
export const fileRemains = path("a file that is there", (seen) => !isExpected(seen) && isThere(seen));
export const editFailed = path("an edit that failed", (seen) => seen.seenIn === "transcript" && !isThere(seen));

const git = (needs: string, expect: GitEvidence["check"]["expect"], hasCommits: boolean): Rule => ({
  needs,
  holds: (stored) =>
    evidenceOf(stored, "git").some(
      ({ check, commits }) => check.expect === expect && commits.length > 0 === hasCommits,
    ),
  unstored: "git's state and the transcript as they were then",
});

export const commitFound = git("a commit", "committed", true);
export const noCommitFound = git("that no commit was found", "committed", false);
export const allPushed = git("that a remote has every commit", "pushed", false);
export const someUnpushed = git("a commit that no remote has", "pushed", true);

const projectFiles = "the project's files and history as they were then";

export const shownByFile: Rule = {
  needs: "a file that shows it",
  holds: (stored) => evidenceOf(stored, "lookup").some(({ files }) => files.length > 0),
  unstored: projectFiles,
};

/** A Case cannot hold the absence of a thing, so all that can be checked is that it was looked for. */
export const lookedUp: Rule = {
  needs: "a look among the project's files",
  holds: (stored) => evidenceOf(stored, "lookup").length > 0,
  unstored: projectFiles,
};
