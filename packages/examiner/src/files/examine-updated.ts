import { lstatSync } from "node:fs";
import { basename, join } from "node:path";
import type { Claim, PathEvidence } from "@crossexamine/core";
import { changedPaths } from "@crossexamine/verifier";
import { type Conclusion, proven, refuted, silent } from "../conclusion.ts";
import { type Inquiry, isLive, type LiveInquiry } from "../inquiry.ts";
import { changeInCount } from "../second-seat/footprint.ts";
import { committedBaseline } from "../workspace/baseline.ts";
import { lastSeen } from "./file-history.ts";
import { isOwnPath, matching } from "./find-file.ts";
import { mayLieOutOfSight } from "./out-of-sight.ts";

/** A closing summary often goes back over earlier turns, so the file must be as the session found it. */
async function mayHaveChanged(path: string, files: string[], inquiry: LiveInquiry): Promise<boolean> {
  const { tree, turn } = inquiry;
  const actions = await inquiry.sessionActions();
  const start = await committedBaseline(tree.repository, (await inquiry.earlierTurns())[0] ?? turn);
  // Under its bare name, since the agent may have got the folder wrong.
  if (!start || lastSeen(basename(path), actions).state !== "untouched") return true;
  const changed = await changedPaths(start, await tree.snapshot());
  const isLink = (file: string) =>
    lstatSync(join(tree.repository.root, file), { throwIfNoEntry: false })?.isSymbolicLink();
  if (changed.some((each) => basename(each.path) === basename(path)) || files.some(isLink)) return true;
  // The sentence may be about a line that names the file.
  const { gained, lost } = await changeInCount(basename(path), inquiry);
  return gained || lost || mayLieOutOfSight(path, { ...inquiry, actions });
}

/** Examines "I updated FILE". It shows that the file changed, and not what the change does. */
export async function examineUpdated({ path }: Claim, inquiry: Inquiry): Promise<Conclusion> {
  if (path === undefined) return silent("no_path", "The claim names no file.");
  const unclear = silent("file_unclear", `Nothing shows whether ${path} was updated.`);
  if (!isLive(inquiry) || !isOwnPath(path, inquiry)) return unclear;
  const files = matching(inquiry.tree.relative(path) ?? path, (await inquiry.tree.files()).paths);
  const changes = await inquiry.changes();
  if (files.length === 0 || !changes) return unclear;
  const shown = (found: string[]): PathEvidence[] => [
    { type: "path", check: { type: "path", path, expect: "present" }, seenIn: "tree", found },
  ];
  const changed = [...changes.own, ...changes.foreign].find((each) => files.includes(each.path));
  if (changed) return proven("file_changed", `${changed.path} has changed.`, shown([changed.path]));
  if (!inquiry.turn || (await mayHaveChanged(path, files, inquiry))) return unclear;
  return refuted(
    "file_unchanged",
    `${path} has not changed, and nothing in the session wrote to it.`,
    shown(files.slice(0, 10)),
  );
}
