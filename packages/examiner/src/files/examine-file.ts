import { basename } from "node:path";
import type { Claim, PathEvidence } from "@crossexamine/core";
import { listSnapshotFiles } from "@crossexamine/verifier";
import { type Conclusion, proven, refuted, silent, warning } from "../conclusion.ts";
import { type Inquiry, isLive, type LiveInquiry } from "../inquiry.ts";
import { changesAnything } from "../record/actions.ts";
import { type FileState, lastSeen } from "./file-history.ts";
import { findExactly, isOwnPath, matching } from "./find-file.ts";
import { mayLieOutOfSight } from "./out-of-sight.ts";

type Expected = PathEvidence["check"]["expect"];

const shownPaths = 10;

function evidence(path: string, expect: Expected, seenIn: PathEvidence["seenIn"], found: string[]): PathEvidence[] {
  return [{ type: "path", check: { type: "path", path, expect }, seenIn, found: found.slice(0, shownPaths) }];
}

function byRecord(path: string, expect: Expected, seen: FileState): Conclusion {
  const shown = evidence(path, expect, "transcript", seen.state === "present" ? [seen.path] : []);
  const verb = expect === "present" ? "written" : "deleted";
  if (seen.state === expect) return proven("record_shows", `The transcript shows ${path} being ${verb}.`, shown);
  if (seen.state === "refused") return refuted("edit_failed", `The only attempt at ${path} failed.`, shown);
  return silent("not_in_record", `The turn does not show ${path} being ${verb}.`, shown);
}

/** Neither this turn nor an earlier one did anything that could explain the file's state. */
async function neverTouched(path: string, inquiry: Inquiry): Promise<boolean> {
  const { state } = lastSeen(path, await inquiry.sessionActions());
  return state === "untouched" || state === "refused";
}

async function createdInTree(path: string, inquiry: LiveInquiry): Promise<Conclusion> {
  const exact = await findExactly(path, inquiry);
  const found = exact.length > 0 ? exact : matching(path, (await inquiry.tree.files()).paths);
  const shown = evidence(path, "present", "tree", found);
  if (found.length > 0) return proven("file_exists", `${found[0]} exists.`, shown);

  const lowerCased = [...(await inquiry.tree.files()).paths].map((known) => known.toLowerCase());
  const [namesake] = matching(basename(path).toLowerCase(), lowerCased);
  const changed = (await inquiry.changes())?.own.some((change) => basename(change.path) === basename(path));
  if (namesake && (changed || matching(path.toLowerCase(), lowerCased).length > 0)) {
    return warning("file_elsewhere", `There is no ${path}, but there is ${namesake}.`, shown);
  }
  if (!(await mayLieOutOfSight(path, inquiry)) && (await neverTouched(path, inquiry))) {
    return refuted("file_missing", `${path} does not exist.`, shown);
  }
  const message = `${path} is not in the tree, but it may have been written elsewhere or removed again.`;
  return silent("file_unclear", message, shown);
}

async function deletedInTree(path: string, inquiry: LiveInquiry): Promise<Conclusion> {
  const { tree } = inquiry;
  const baseline = await tree.baseline();
  const now = matching(path, (await tree.files()).paths);
  const gone = matching(path, baseline ? await listSnapshotFiles(baseline) : []).find((was) => !now.includes(was));
  const exact = await findExactly(path, inquiry);
  const shown = evidence(path, "absent", "tree", exact);

  const stillThere = exact.find((place) => now.includes(place));
  if (gone !== undefined && !exact.includes(gone)) return proven("file_gone", `${gone} is gone.`, shown);
  if (stillThere === undefined) return byRecord(path, "absent", lastSeen(path, inquiry.actions));
  // After an edit of the file, the claim may be about something in it.
  const unexplained =
    (await neverTouched(path, inquiry)) &&
    !(await inquiry.changes())?.own.some((change) => change.path.startsWith(stillThere));
  if (unexplained) return refuted("file_remains", `${stillThere} is still there.`, shown);
  return warning("file_remains", `${stillThere} is still there, though it was worked on.`, shown);
}

/** It begins with the path, so only a heading says what became of the file. */
const listEntry = /^\W{0,20}(new\W{1,20})?[\w./-]+[./]\w+/i;

function examineFile(expect: Expected, inTree: (path: string, inquiry: LiveInquiry) => Promise<Conclusion>) {
  return async ({ path, text }: Claim, inquiry: Inquiry): Promise<Conclusion> => {
    if (path === undefined) return silent("no_path", "The claim names no file.");
    if (listEntry.test(text) && inquiry.turn && !inquiry.actions.some(changesAnything)) {
      return silent("may_be_a_plan", "A list of files in a turn that changed nothing may be a plan or a review.");
    }
    const inTurn = lastSeen(path, inquiry.actions);
    // A closing summary often goes back over earlier turns.
    const seen = inTurn.state === "untouched" ? lastSeen(path, await inquiry.earlierActions()) : inTurn;
    const outside = "path" in seen && isLive(inquiry) && inquiry.tree.relative(seen.path) === undefined;
    if (isLive(inquiry) && isOwnPath(path, inquiry) && !outside) return inTree(path, inquiry);
    return byRecord(path, expect, seen.state === expect ? seen : inTurn);
  };
}

export const examineCreated = examineFile("present", createdInTree);
export const examineDeleted = examineFile("absent", deletedInTree);
