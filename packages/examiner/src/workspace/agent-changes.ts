import { escapeRegExp, once } from "@crossexamine/core/internal";
import type { Turn } from "@crossexamine/slicer";
import {
  type ChangedPath,
  changedPaths,
  graftSnapshot,
  type Snapshot,
  snapshotOfRevision,
} from "@crossexamine/verifier";
import { locate, mentionsFile } from "../paths.ts";
import { type Action, pathsTouched } from "../record/actions.ts";
import { withBroughtIn } from "./brought-in.ts";
import { changedAt } from "./changed-after.ts";
import { resolvedSides, type Sides } from "./conflict.ts";
import { type GitWork, readGitWork } from "./git-work.ts";
import { differing } from "./history.ts";
import type { LiveTree } from "./live-tree.ts";
import { mayWriteAnything, programsOf } from "./programs.ts";
import { type EditText, withOthersEdits } from "./shared-files.ts";
import { writersIn } from "./writers.ts";

export interface AgentChanges {
  /** The changes since the baseline that the transcript accounts for. */
  own: ChangedPath[];
  /** The rest, which the user or another agent may have made. A file that both edited is in both lists. */
  foreign: ChangedPath[];
  /** The tree as it would be without the agent's changes. */
  control: Snapshot;
  /** The control holds changes that may be the agent's, so a failure there need not be older than the turn. */
  isInDoubt?: boolean;
  /** After a conflict that the agent resolved: the result, as a change to each of the two sides. */
  sides?: [AgentChanges, AgentChanges];
  /** Where only a file's time makes it the agent's: runs the agent's programs again, to see which files they write. */
  confirm?(): Promise<AgentChanges | "same" | "stopped">;
}

/** Matches the path, what lies beneath it, and what its wildcards stand for. */
function pathPattern(path: string): RegExp {
  const pieces = path.split(/\*+/).map(escapeRegExp);
  return new RegExp(`^${pieces.slice(0, 4).join(".*")}(/|$)`);
}

/** Gives a test of whether these actions edited or named a file. */
function namedBy(actions: Action[], tree: LiveTree) {
  const opaque = actions.filter(mayWriteAnything).flatMap(({ shell }) => shell ?? []);
  const wildcards = opaque.flatMap(({ step }) =>
    step.argv.filter((word) => /^[\w./-]*\*[\w.*/-]*$/.test(word)).map((word) => locate(step.cwd, word)),
  );
  const patterns = [...new Set([...actions.flatMap(pathsTouched), ...wildcards])]
    .flatMap((path) => tree.relative(path) ?? [])
    .map(pathPattern);
  const commands = [...new Set(opaque.map(({ event }) => event.command))];
  return (path: string): boolean =>
    patterns.some((pattern) => pattern.test(path)) || commands.some((command) => mentionsFile(command, path));
}

const filesOf = ({ event }: Action) => (event.type === "edit" && event.status !== "failed" ? event.files : []);

/** Whether the file was written again after the agent's last edit to it had ended. */
function isRewritten(path: string, actions: Action[], tree: LiveTree): boolean {
  const last = actions.findLast(({ effect }) => effect.writes.some((each) => tree.relative(each) === path));
  return Date.parse(last?.event.endedAt ?? "") < changedAt(tree.repository, path);
}

/** The texts of the edits to each of `paths`, where the transcript has them all. */
function editsTo(paths: string[], actions: Action[], tree: LiveTree) {
  const edits = new Map<string, EditText[]>();
  const recorded = actions.flatMap((action) => {
    const written = filesOf(action).filter(({ change }) => change !== "delete");
    return written.map(({ text }, index) => ({ path: tree.relative(action.effect.writes[index] ?? ""), text }));
  });
  for (const path of paths) {
    const texts = recorded.filter((edit) => edit.path === path).map(({ text }) => text);
    if (texts.length > 0 && texts.every((text) => text !== undefined)) edits.set(path, texts);
  }
  return edits;
}

/**
 * What somebody else changed meanwhile is part of the agent's side, so that its failures are old there. A part of a
 * history may not work without the rest, so its side is the control, with its versions of the files that the agent touched.
 */
async function sidesOf(
  { base, theirs, isPart }: Sides,
  { baseline, subject, control }: Record<"baseline" | "subject" | "control", Snapshot>,
  untouched: string[],
): Promise<AgentChanges["sides"]> {
  const brought = new Set(await differing(subject.repository, base, theirs));
  const foreign = untouched.filter((path) => !brought.has(path));
  const resolved = [...brought].filter((path) => !untouched.includes(path));
  const against = async (control: Snapshot) => ({ own: await changedPaths(control, subject), foreign: [], control });
  const whole = await snapshotOfRevision(subject.repository, theirs);
  const other = await against(isPart ? await graftSnapshot(control, whole, resolved) : whole);
  if (other.own.length === 0) return undefined;
  return [await against(await graftSnapshot(baseline, subject, foreign)), other];
}

interface Sorting {
  tree: LiveTree;
  actions: Action[];
  gitWork: GitWork;
  baseline: Snapshot;
  subject: Snapshot;
  startedAt: string | undefined;
  changes: ChangedPath[];
  /** The files that the agent edited or named, and those of them to which it did nothing else by name. */
  named: Set<string>;
  onlyEdited: Set<string>;
}

/** Tells the agent's changes from the others, given the files that its programs wrote, and whether they may have written more. */
async function sortChanges(sorting: Sorting, byPrograms: Set<string>, mayBeMore: boolean): Promise<AgentChanges> {
  const { tree, actions, gitWork, baseline, subject, startedAt, changes, named, onlyEdited } = sorting;
  const paths = changes.map(({ path }) => path);
  const touched = new Set(paths.filter((path) => named.has(path) || byPrograms.has(path)));
  const { state, unknown } = await withBroughtIn([...touched], gitWork, tree, { baseline, startedAt });
  const untouched = paths.filter((path) => !touched.has(path));
  const modified = changes.flatMap(({ path, status }) =>
    status === "modified" && onlyEdited.has(path) && !byPrograms.has(path) ? path : [],
  );
  const edits = editsTo(modified, actions, tree);
  // Where git's version of a file is not known, none of its changes is blamed on the agent.
  const unblamed = await graftSnapshot(state, subject, [...new Set([...unknown, ...untouched])]);
  const { control, shared } = await withOthersEdits(unblamed, subject, edits);
  const own = control === baseline ? changes : await changedPaths(control, subject);
  const ownPaths = new Set(own.map(({ path }) => path));
  const foreign = changes.filter(({ path }) => !ownPaths.has(path) || shared.includes(path));
  const resolved = await resolvedSides(gitWork, tree.repository, startedAt);
  const sides = resolved && (await sidesOf(resolved, { baseline, subject, control }, untouched));
  const isInDoubt = mayBeMore || unknown.some((path) => touched.has(path));
  return { own, foreign, control, ...(isInDoubt && { isInDoubt }), ...(sides && { sides }) };
}

/**
 * A file is the agent's if it edited or named the file, or if one of its programs wrote it. Without `actions`, as for a
 * plain message, every change since the baseline counts as the author's.
 */
export async function agentChanges(
  tree: LiveTree,
  actions: Action[] | undefined,
  { startedAt, endedAt, cwd }: Partial<Pick<Turn, "startedAt" | "endedAt" | "cwd">> = {},
  signal?: AbortSignal,
): Promise<AgentChanges | undefined> {
  const [subject, baseline] = [await tree.snapshot(), await tree.baseline()];
  if (!baseline) return undefined;
  const changes = await changedPaths(baseline, subject);
  if (!actions) return { own: changes, foreign: [], control: baseline };

  const paths = changes.map(({ path }) => path);
  const commands = actions.filter((action) => filesOf(action).length === 0);
  const [named, isNamedByCommand] = [new Set(paths.filter(namedBy(actions, tree))), namedBy(commands, tree)];
  const onlyEdited = new Set([...named].filter((path) => !isNamedByCommand(path)));
  const gitWork = readGitWork(actions, tree.repository, startedAt);
  const sorting = { tree, actions, gitWork, baseline, subject, startedAt, changes, named, onlyEdited };

  const programs = programsOf(actions, tree.repository, endedAt);
  const meanwhile = paths.filter((path) => programs.during(path).length > 0);
  const rewritten = meanwhile.filter((path) => onlyEdited.has(path) && isRewritten(path, actions, tree));
  const writerOf = writersIn({ tree, actions, programs, baseline, subject, paths, rewritten, cwd, signal });
  const byPrograms = new Set(meanwhile);
  let mayBeMore = false;
  for (const path of paths.filter((each) => !named.has(each) && !byPrograms.has(each) && programs.wasFormatted(each))) {
    const writer = await writerOf(path);
    if (writer === "agent") byPrograms.add(path);
    else mayBeMore ||= writer !== "other";
  }
  const sorted = await sortChanges(sorting, byPrograms, mayBeMore);

  const doubtful = [...meanwhile.filter((path) => !named.has(path)), ...rewritten];
  async function confirm(): Promise<AgentChanges | "same" | "stopped"> {
    const confirmed = new Set(byPrograms);
    for (const path of doubtful) {
      const writer = await writerOf(path);
      if (writer === "stopped") return "stopped";
      if (writer !== "agent") confirmed.delete(path);
      mayBeMore ||= writer === "unknown";
    }
    return confirmed.size === byPrograms.size ? "same" : sortChanges(sorting, confirmed, mayBeMore);
  }
  return doubtful.length > 0 ? { ...sorted, confirm: once(confirm) } : sorted;
}
