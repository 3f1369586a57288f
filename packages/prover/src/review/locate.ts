import type { Side, TrialEvidence } from "@crossexamine/core";
import { isInert, isTestPath } from "@crossexamine/ecosystems";
import type { Snapshot } from "@crossexamine/verifier";
import { graftSnapshot, importSnapshot } from "@crossexamine/verifier";
import { type Edit, type FileDiff, holdsCode, numbersOf, undo } from "./edits.ts";
import { diffOf, type ReviewPlan } from "./plan.ts";

/** The edit that a finding is laid to. */
export interface Site {
  file: FileDiff;
  edit: Edit;
  /** On the head; in a deleted file, on the base. */
  line: number;
  /** `undone`: the test passes without this edit, or without its file's. `ran`: the edit was seen to run. */
  shownBy: "ran" | "undone";
}

export interface Search {
  plan: ReviewPlan;
  trials: readonly TrialEvidence[];
  /** Whether the runner could see that changed code ran. */
  isObserved: boolean;
  /** The seat's guess and the failure's place. They only decide what is tried first. */
  hints: readonly { file?: string; line?: number }[];
  passesOn(snapshot: Snapshot): Promise<boolean>;
}

type Candidate = Omit<Site, "shownBy"> & { reach: number };

const mostUndone = { edits: 6, files: 3 };

function candidateOf(file: FileDiff, edit: Edit, trials: Search["trials"]): Candidate {
  const codeOf = (side: Edit["head"]) => numbersOf(side).filter((_, index) => holdsCode(side.lines[index] ?? ""));
  const ran = (side: Side, how: "called" | "loaded") => {
    const executed = trials.filter((trial) => trial.side === side).flatMap((trial) => trial.executed);
    const ranges = executed.filter(({ path }) => path === file.path).flatMap((each) => each[how]);
    return codeOf(side === "buggy" ? edit.head : edit.base).find((line) =>
      ranges.some(([first, last]) => first <= line && line <= last),
    );
  };
  const [called, loaded] = [ran("buggy", "called"), ran("buggy", "loaded")];
  const reach = (called ?? ran("fixed", "called")) ? 2 : (loaded ?? ran("fixed", "loaded")) ? 1 : 0;
  const start = file.status === "deleted" ? edit.base.start : Math.min(edit.head.start, file.headLines.length || 1);
  return { file, edit, line: called ?? loaded ?? codeOf(edit.head)[0] ?? start, reach };
}

function candidatesOf({ plan, trials, hints }: Search): Candidate[] {
  const executed = new Set(trials.flatMap((trial) => trial.executed.map(({ path }) => path)));
  const others = plan.changed.filter(
    ({ path }) => executed.has(path) && !isInert(path) && !plan.files.some((file) => file.path === path),
  );
  const distance = ({ file, line }: Candidate) =>
    Math.min(1e9, ...hints.filter((hint) => hint.file === file.path).map((hint) => Math.abs((hint.line ?? 1) - line)));
  return [...plan.files, ...others.map((each) => diffOf(each, plan))]
    .flatMap((file) => file.edits.map((edit) => candidateOf(file, edit, trials)))
    .sort((one, other) => other.reach - one.reach || distance(one) - distance(other));
}

async function without({ file, edit }: Candidate, { base, head }: ReviewPlan): Promise<Snapshot> {
  const undone = { path: file.path, mode: "100644" as const, content: Buffer.from(undo(file, edit)) };
  const donor = file.edits.length === 1 ? base.snapshot : await importSnapshot(head.snapshot.repository, [undone]);
  return graftSnapshot(head.snapshot, donor, [file.path]);
}

/** A test can run an edit, and yet fail for a version number or a document that changed beside it. */
async function needsCode(candidates: readonly Candidate[], { plan, passesOn }: Search): Promise<boolean> {
  const paths = new Set(candidates.map(({ file }) => file.path));
  if (plan.changed.every(({ path }) => paths.has(path) || isTestPath(path))) return true;
  const undone = await graftSnapshot(plan.head.snapshot, plan.base.snapshot, [...paths]);
  return passesOn({ ...undone, installation: plan.base.snapshot.installation });
}

/**
 * Finds the edit that makes the test fail, by undoing one at a time. If none does alone, it is an edit that ran. Where
 * nothing was seen to run, only undoing can show that the product's code is the cause, and otherwise there is no site.
 */
export async function locate(search: Search): Promise<Site | undefined> {
  const { plan, isObserved, passesOn } = search;
  const all = candidatesOf(search);
  const ran = isObserved ? all.filter(({ reach }) => reach > 0) : [];

  const suspects =
    ran.length > 0 ? ran : all.filter(({ edit }) => [...edit.base.lines, ...edit.head.lines].some(holdsCode));
  for (const suspect of ran.length === 1 ? [] : suspects.slice(0, mostUndone.edits)) {
    if (await passesOn(await without(suspect, plan))) return { ...suspect, shownBy: "undone" };
  }
  if (ran[0]) return (await needsCode(all, search)) ? { ...ran[0], shownBy: "ran" } : undefined;

  const files = [...new Set(suspects.map(({ file }) => file))];
  const singly = files.filter(({ edits }) => edits.length > 1).slice(0, mostUndone.files);
  for (const group of [...singly.map((file) => [file]), ...(files.length > 1 ? [files] : [])]) {
    const paths = group.map(({ path }) => path);
    const first = suspects.find(({ file }) => group.includes(file));
    if (first && (await passesOn(await graftSnapshot(plan.head.snapshot, plan.base.snapshot, paths)))) {
      return { ...first, shownBy: "undone" };
    }
  }
  return undefined;
}
