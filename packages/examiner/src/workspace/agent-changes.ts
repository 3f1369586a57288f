import { basename } from "node:path";
import { escapeRegExp } from "@crossexamine/core/internal";
import { isLockfile, isManifest, listsDependencies } from "@crossexamine/ecosystems";
import {
  type ChangedPath,
  changedPaths,
  graftSnapshot,
  type Snapshot,
  snapshotOfRevision,
} from "@crossexamine/verifier";
import { locate } from "../paths.ts";
import { type Action, pathsTouched } from "../record/actions.ts";
import { withBroughtIn } from "./brought-in.ts";
import { changedAt, createdAt } from "./changed-after.ts";
import { resolvedSides } from "./conflict.ts";
import { bringsIn } from "./git-steps.ts";
import { differing } from "./history.ts";
import type { LiveTree } from "./live-tree.ts";
import { type EditText, withOthersEdits } from "./shared-files.ts";

export interface AgentChanges {
  /** The changes since the baseline that the transcript accounts for. */
  own: ChangedPath[];
  /** The rest, which the user or another agent may have made. A file that both edited is in both lists. */
  foreign: ChangedPath[];
  /** The tree as it would be without the agent's changes. */
  control: Snapshot;
  /** After a conflict that the agent resolved: the result, as a change to each of the two sides. */
  sides?: [AgentChanges, AgentChanges];
}

/** Matches the path, what lies beneath it, and what its wildcards stand for. */
function pathPattern(path: string): RegExp {
  const pieces = path.split(/\*+/).map(escapeRegExp);
  return new RegExp(`^${pieces.slice(0, 4).join(".*")}(/|$)`);
}

export function mentionsFile(command: string, path: string): boolean {
  return new RegExp(`(?<![\\w.-])${escapeRegExp(basename(path))}(?![\\w-]|\\.\\w)`).test(command);
}

/** The clock that stamps files lags behind the transcript's by up to one of its ticks. */
const tickMs = 20;

/** When an action ran. Where the transcript does not say when it ended, the next one's start stands in. */
function spanOf({ event }: Action, actions: Action[], endedAt: string | undefined): { from: number; to: number } {
  const from = Date.parse(event.at ?? "");
  const next = () => actions.find((other) => Date.parse(other.event.at ?? "") > from)?.event.at;
  return { from: from - tickMs, to: Date.parse(event.endedAt ?? next() ?? endedAt ?? "") };
}

/**
 * A file is the agent's if it edited or named the file, or if the file changed while a program ran that could have
 * changed it. A formatter only lays out what somebody else wrote, so it makes no file the agent's.
 */
function accountedBy(actions: Action[], tree: LiveTree, endedAt: string | undefined, among = actions) {
  const mayWrite = among.filter((action) => action.effect.unknown && !action.effect.onlyFormats && !bringsIn(action));
  const spans = mayWrite.map((action) => ({ ...spanOf(action, actions, endedAt), effect: action.effect }));
  function changedMeanwhile(path: string): boolean {
    const possible = spans.filter(
      ({ effect }) => !effect.onlyInstalls || isLockfile(path) || isManifest(path) || listsDependencies(path),
    );
    if (possible.length === 0) return false;
    // A formatter may since have rewritten what a program made.
    const times = [changedAt(tree.repository, path), createdAt(tree.repository, path)];
    return possible.some(({ from, to }) => times.some((at) => from <= at && at <= to));
  }
  const opaque = mayWrite.flatMap(({ shell }) => shell ?? []);
  const wildcards = opaque.flatMap(({ step }) =>
    step.argv.filter((word) => /^[\w./-]*\*[\w.*/-]*$/.test(word)).map((word) => locate(step.cwd, word)),
  );
  const patterns = [...new Set([...among.flatMap(pathsTouched), ...wildcards])]
    .flatMap((path) => tree.relative(path) ?? [])
    .map(pathPattern);
  const commands = [...new Set(opaque.map(({ event }) => event.command))];
  return (path: string): boolean =>
    patterns.some((pattern) => pattern.test(path)) ||
    commands.some((command) => mentionsFile(command, path)) ||
    changedMeanwhile(path);
}

/** The texts of the edits to each of `paths`, where those are all that the agent can have done to it. */
function editsTo(paths: string[], actions: Action[], tree: LiveTree, endedAt: string | undefined) {
  const filesOf = ({ event }: Action) => (event.type === "edit" && event.status !== "failed" ? event.files : []);
  const others = actions.filter((action) => filesOf(action).length === 0);
  const changedOtherwise = accountedBy(actions, tree, endedAt, others);
  const edits = new Map<string, EditText[]>();
  const recorded = actions.flatMap((action) => {
    const written = filesOf(action).filter(({ change }) => change !== "delete");
    return written.map(({ text }, index) => ({ path: tree.relative(action.effect.writes[index] ?? ""), text }));
  });
  for (const path of paths) {
    const texts = recorded.filter((edit) => edit.path === path).map(({ text }) => text);
    if (texts.length > 0 && texts.every((text) => text !== undefined) && !changedOtherwise(path))
      edits.set(path, texts);
  }
  return edits;
}

/** What somebody else changed meanwhile is part of the agent's side, so that its failures are old there. */
async function sidesOf(
  { ours, theirs }: { ours: string; theirs: string },
  { baseline, subject }: { baseline: Snapshot; subject: Snapshot },
  untouched: string[],
): Promise<AgentChanges["sides"]> {
  const brought = new Set(await differing(subject.repository, ours, theirs));
  const foreign = untouched.filter((path) => !brought.has(path));
  const against = async (control: Snapshot) => ({ own: await changedPaths(control, subject), foreign: [], control });
  return [
    await against(await graftSnapshot(baseline, subject, foreign)),
    await against(await snapshotOfRevision(subject.repository, theirs)),
  ];
}

/** Without `actions`, as for a plain message, every change since the baseline counts as the author's. */
export async function agentChanges(
  tree: LiveTree,
  actions: Action[] | undefined,
  { startedAt, endedAt }: { startedAt?: string; endedAt?: string } = {},
): Promise<AgentChanges | undefined> {
  const [subject, baseline] = [await tree.snapshot(), await tree.baseline()];
  if (!baseline) return undefined;
  const changes = await changedPaths(baseline, subject);
  if (!actions) return { own: changes, foreign: [], control: baseline };

  const paths = changes.map(({ path }) => path);
  const touched = new Set(paths.filter(accountedBy(actions, tree, endedAt)));
  const before = await withBroughtIn([...touched], actions, tree, { baseline, subject, startedAt });
  const untouched = paths.filter((path) => !touched.has(path));
  const modified = changes.flatMap(({ path, status }) => (status === "modified" && touched.has(path) ? path : []));
  const edits = editsTo(modified, actions, tree, endedAt);
  const { control, shared } = await withOthersEdits(await graftSnapshot(before, subject, untouched), subject, edits);
  const own = control === baseline ? changes : await changedPaths(control, subject);
  const ownPaths = new Set(own.map(({ path }) => path));
  const foreign = changes.filter(({ path }) => !ownPaths.has(path) || shared.includes(path));
  const resolved = await resolvedSides(actions, tree.repository, startedAt);
  return {
    own,
    foreign,
    control,
    ...(resolved && { sides: await sidesOf(resolved, { baseline, subject }, untouched) }),
  };
}
