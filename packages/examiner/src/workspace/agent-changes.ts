import { basename, join } from "node:path";
import { escapeRegExp } from "@crossexamine/core/internal";
import { type ChangedPath, changedPaths, graftSnapshot, type Snapshot } from "@crossexamine/verifier";
import { locate } from "../paths.ts";
import { type Action, pathsTouched } from "../record/actions.ts";
import { bringsIn, withBroughtIn } from "./brought-in.ts";
import { changedAt } from "./changed-after.ts";
import type { LiveTree } from "./live-tree.ts";

export interface AgentChanges {
  /** The changes since the baseline that the transcript accounts for. */
  own: ChangedPath[];
  /** The rest, which the user or another agent may have made. */
  foreign: ChangedPath[];
  /** The tree as it would be without the agent's changes. */
  control: Snapshot;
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

/** A file is the agent's if it edited or named the file, or if the file changed while one of its programs ran. */
function accountedBy(actions: Action[], tree: LiveTree, endedAt: string | undefined): (path: string) => boolean {
  const mayWrite = actions.filter((action) => action.effect.unknown && !bringsIn(action));
  const spans = mayWrite.map((action) => spanOf(action, actions, endedAt));
  function changedMeanwhile(path: string): boolean {
    const at = changedAt(join(tree.repository.root, path));
    return spans.some(({ from, to }) => from <= at && at <= to);
  }
  const opaque = mayWrite.flatMap(({ shell }) => shell ?? []);
  const wildcards = opaque.flatMap(({ step }) =>
    step.argv.filter((word) => /^[\w./-]*\*[\w.*/-]*$/.test(word)).map((word) => locate(step.cwd, word)),
  );
  const patterns = [...new Set([...actions.flatMap(pathsTouched), ...wildcards])]
    .flatMap((path) => tree.relative(path) ?? [])
    .map(pathPattern);
  const commands = [...new Set(opaque.map(({ event }) => event.command))];
  return (path) =>
    patterns.some((pattern) => pattern.test(path)) ||
    commands.some((command) => mentionsFile(command, path)) ||
    changedMeanwhile(path);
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
  const control = await graftSnapshot(before, subject, untouched);
  const own = control === baseline ? changes : await changedPaths(control, subject);
  const ownPaths = new Set(own.map(({ path }) => path));
  return { own, foreign: changes.filter(({ path }) => !ownPaths.has(path)), control };
}
