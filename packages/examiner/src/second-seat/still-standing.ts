import type { Case, LookupEvidence, PathEvidence } from "@crossexamine/core";
import { changedPaths, filesHolding, listSnapshotFiles, readSnapshotFile, type Snapshot } from "@crossexamine/verifier";
import { matching } from "../files/find-file.ts";
import { holdsText } from "./text/holds-text.ts";
import { isExempt } from "./text/occurrences.ts";

async function lookAgain(seen: LookupEvidence, now: Snapshot): Promise<LookupEvidence | undefined> {
  const matches: NonNullable<LookupEvidence["matches"]> = [];
  const files: string[] = [];
  for (const path of seen.files) {
    const content = await readSnapshotFile(now, path);
    if (content === undefined) continue;
    const texts = new Set(seen.matches?.filter((each) => each.path === path).map(({ text }) => text));
    const left = content
      .split("\n")
      .flatMap((text, index) => (texts.has(text.trim()) ? { path, line: index + 1, text: text.trim() } : []));
    matches.push(...left);
    if (seen.check.expect === "absent" ? left.length > 0 : !holdsText(content, seen.check.subject)) files.push(path);
  }
  return files.length > 0 ? { ...seen, files, matches } : undefined;
}

/** The user may have undone the change or switched branches, and the agent must not be told to redo it. */
async function hasComeBack(name: string, then: Snapshot, now: Snapshot): Promise<boolean> {
  const [had, have] = await Promise.all([filesHolding(then, name), filesHolding(now, name)]);
  return have.some((path) => !had.includes(path) && !isExempt(path));
}

async function isAsItWas({ check, found }: PathEvidence, now: Snapshot): Promise<boolean> {
  const there = matching(check.path, await listSnapshotFiles(now));
  return check.expect === "present" ? there.length === 0 : found.some((path) => there.includes(path));
}

/**
 * What is left of a second seat's conclusion in a later state; undefined if it may have been fixed.
 * Nothing is run, so any change beyond prose ends a conclusion that rests on a run.
 */
export async function stillStanding(found: Case, then: Snapshot, now: Snapshot): Promise<Case | undefined> {
  if (then.tree === now.tree) return found;
  const [first] = found.evidence;
  if (first?.type === "lookup") {
    if (first.check.expect === "absent" && (await hasComeBack(first.check.subject, then, now))) return undefined;
    const left = await lookAgain(first, now);
    return left && { ...found, evidence: [left] };
  }
  if (first?.type === "path") return (await isAsItWas(first, now)) ? found : undefined;
  return (await changedPaths(then, now)).every(({ path }) => /\.(?:md|rst|adoc)$/.test(path)) ? found : undefined;
}
