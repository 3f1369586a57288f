// A checkout, pull, merge, rebase, stash or revert changes files, but what it puts there is not the agent's work.

import {
  changedPaths,
  graftSnapshot,
  listSnapshotFiles,
  type Repository,
  type Snapshot,
  snapshotOfRevision,
} from "@crossexamine/verifier";
import { locate } from "../paths.ts";
import { combining, type GitStep, metConflict } from "./git-steps.ts";
import type { GitWork } from "./git-work.ts";
import { commitAt, commitOf, differing, listed, type Move, readMoves } from "./history.ts";
import type { LiveTree } from "./live-tree.ts";

/** A rebase makes many entries, of which only the last leaves HEAD where it stays. */
const isMidway = ({ action, detail }: Move) =>
  (action === "rebase" || action === "pull") && detail !== undefined && detail !== "finish" && detail !== "abort";

/** The moves of HEAD since `time` that brought other files along, oldest first. */
async function movesSince(repository: Repository, time: number, steps: GitStep[]) {
  const moves = (await readMoves(repository)).filter((move) => !isMidway(move));
  const movesFiles = ({ action, detail }: Move) =>
    action === "reset"
      ? steps.some(({ subcommand }) => subcommand === "reset")
      : action !== "commit" || detail === "merge";
  // The reflog counts whole seconds, so a move in the turn's first one counts only if a step is left to explain it.
  return moves
    .flatMap((move, index) => (movesFiles(move) ? { ...move, from: moves[index + 1]?.commit } : []))
    .filter(({ at }, index) => at >= time || (at > time - 1000 && index < steps.length))
    .flatMap(({ from, commit: to }) => (from && from !== to ? { from, to } : []))
    .reverse();
}

/** No commit holds the files as such a step left them. */
function leavesNoCommit(step: GitStep): boolean {
  const { subcommand, args } = step;
  const isTold =
    args.some((arg) => arg === "--no-commit" || arg === "--squash") ||
    (args.includes("-n") && (subcommand === "revert" || subcommand === "cherry-pick"));
  return combining.includes(subcommand) && (isTold || metConflict(step));
}

const takesFromStash = ({ args: [verb] }: GitStep) => verb === "pop" || verb === "apply";

/** The steps that use the stash, less each pair that puts work aside and takes it back. */
function unpairedStashes(steps: GitStep[]): GitStep[] {
  const unpaired: GitStep[] = [];
  for (const step of steps.filter(({ subcommand, args }) => subcommand === "stash" && args[0] !== "drop")) {
    const last = unpaired.at(-1);
    if (takesFromStash(step) && last && !takesFromStash(last)) unpaired.pop();
    else unpaired.push(step);
  }
  return unpaired;
}

/** The files in the stash that a step took. Undefined if it can no longer be found. */
async function stashedFiles({ args, event }: GitStep, repository: Repository): Promise<string[] | undefined> {
  const kept = args[0] === "apply" ? (args.find((arg) => /^stash@/.test(arg)) ?? "stash") : undefined;
  const name = /^Dropped \S+ \((\w+)\)/m.exec(event.output)?.[1] ?? kept;
  const stash = name && (await commitOf(repository, name));
  if (!stash) return undefined;
  const untracked = await listed(repository, "ls-tree", "-r", "--name-only", `${stash}^3`);
  return [...(await differing(repository, `${stash}^`, stash)), ...untracked];
}

interface States {
  baseline: Snapshot;
  /** When the work began, in ISO 8601. */
  startedAt: string | undefined;
}

/** The files that differ between a revision and a snapshot. */
async function differingFrom(revision: string, snapshot: Snapshot): Promise<Set<string>> {
  const changes = await changedPaths(await snapshotOfRevision(snapshot.repository, revision), snapshot);
  return new Set(changes.map(({ path }) => path));
}

/** Those of `paths` that a step may have replaced without moving HEAD. */
async function replacedInPlace(paths: string[], steps: GitStep[], tree: LiveTree, states: States): Promise<string[]> {
  const { repository } = tree;
  const replaced: string[] = [];
  async function uncommitted(): Promise<string[]> {
    const start = (await commitAt(repository, states.startedAt)) ?? (await commitOf(repository, "HEAD"));
    return start ? [...(await differingFrom(start, states.baseline))] : [];
  }
  for (const step of unpairedStashes(steps)) {
    replaced.push(...(takesFromStash(step) ? ((await stashedFiles(step, repository)) ?? paths) : await uncommitted()));
  }
  for (const { subcommand, args, step } of steps) {
    if (subcommand === "reset") replaced.push(...(await uncommitted()));
    if (subcommand !== "checkout" && subcommand !== "restore") continue;
    const operands = args.filter((arg) => !arg.startsWith("-"));
    const places = operands.flatMap((operand) => tree.relative(locate(step.cwd, operand)) ?? []);
    const named = paths.filter((path) => places.some((place) => place === "." || `${path}/`.startsWith(`${place}/`)));
    if (named.length === 0) continue;
    const [first = "HEAD"] = operands;
    const fromElsewhere =
      args.some((arg) => /^(?:-s|--source)/.test(arg)) || (first !== "HEAD" && (await commitOf(repository, first)));
    replaced.push(...(fromElsewhere ? named : (await uncommitted()).filter((path) => named.includes(path))));
  }
  return replaced;
}

/** A state with what git brought in, and the files of which that version is not known. */
interface BroughtIn {
  state: Snapshot;
  unknown: string[];
}

/** The baseline, with each of `paths` as it was left by a step that made no commit. */
async function afterUncommitted(paths: string[], work: GitWork, states: States): Promise<BroughtIn> {
  const { baseline, startedAt } = states;
  const { repository } = baseline;
  const picked = await work.picked();
  const hasMoved = (await movesSince(repository, Date.parse(startedAt ?? ""), [])).length > 0;
  if (!picked || hasMoved) return { state: baseline, unknown: paths };
  const [changed, ours] = [
    await differing(repository, picked.base, picked.theirs),
    await differingFrom(picked.base, baseline),
  ];
  const present = new Set(await listSnapshotFiles(baseline));
  // Git follows a file that was renamed on this side.
  if (changed.some((path) => ours.has(path) && !present.has(path))) return { state: baseline, unknown: paths };
  const brought = paths.filter((path) => changed.includes(path));
  const state = await graftSnapshot(baseline, await snapshotOfRevision(repository, picked.theirs), brought);
  // Where both sides changed a file, what git made of it is not known.
  return { state, unknown: brought.filter((path) => ours.has(path)) };
}

/** The baseline, with each of `paths` as git's own commands left it before the agent edited it. */
export async function withBroughtIn(
  paths: string[],
  work: GitWork,
  tree: LiveTree,
  states: States,
): Promise<BroughtIn> {
  const { repository } = tree;
  const { baseline, startedAt } = states;
  const { steps } = work;
  if (paths.length === 0) return { state: baseline, unknown: [] };
  if (steps.some(leavesNoCommit)) return afterUncommitted(paths, work, states);
  const began = Date.parse(startedAt ?? "");
  // Without a time, the reflog cannot say which of its moves were this turn's.
  if (Number.isNaN(began)) return { state: baseline, unknown: steps.length > 0 ? paths : [] };

  const unknown = await replacedInPlace(paths, steps, tree, states);
  let state = baseline;
  for (const { from, to } of await movesSince(repository, began, steps)) {
    const moved = new Set(await differing(repository, from, to));
    const brought = paths.filter((path) => moved.has(path));
    if (brought.length === 0) continue;
    const uncommitted = await differingFrom(from, state);
    unknown.push(...brought.filter((path) => uncommitted.has(path)));
    state = await graftSnapshot(state, await snapshotOfRevision(repository, to), brought);
  }
  return { state, unknown };
}
