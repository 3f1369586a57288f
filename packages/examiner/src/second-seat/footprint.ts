import { basename, extname } from "node:path";
import { ecosystemOf, isTestPath } from "@crossexamine/ecosystems";
import { readSnapshotFile } from "@crossexamine/verifier";
import type { LiveInquiry } from "../inquiry.ts";

const mostFiles = 200;

/** Whether the turn's changes, in code or in prose, hold the text more often or less often than before. */
export async function changeInCount(text: string, inquiry: LiveInquiry): Promise<{ gained: boolean; lost: boolean }> {
  const { own = [], foreign = [] } = (await inquiry.changes()) ?? {};
  const changed = [...own, ...foreign];
  const [baseline, snapshot] = [await inquiry.tree.baseline(), await inquiry.tree.snapshot()];
  if (!baseline || changed.length > mostFiles) return { gained: true, lost: true };
  const shifts: number[] = [];
  for (const { path } of changed) {
    const [before = "", after = ""] = [await readSnapshotFile(baseline, path), await readSnapshotFile(snapshot, path)];
    shifts.push(after.split(text).length - before.split(text).length);
  }
  return { gained: shifts.some((each) => each > 0), lost: shifts.some((each) => each < 0) };
}

const sortOf = (path: string) => ecosystemOf(path)?.name ?? extname(path).replace(".yaml", ".yml");

/** A file that the turn wrote, and that may do the job of the missing one: `a.mjs` for `a.js`, or another test file. */
export async function findStandIn(missing: string, request: string, inquiry: LiveInquiry): Promise<string | undefined> {
  const stemOf = (path: string) => basename(path, extname(path)).toLowerCase();
  return (await inquiry.changes())?.own.find(({ path, status }) => {
    if (status === "deleted" || request.includes(basename(path))) return false;
    if (isTestPath(missing)) return isTestPath(path);
    return status === "added" && (stemOf(path) === stemOf(missing) || sortOf(path) === sortOf(missing));
  })?.path;
}
