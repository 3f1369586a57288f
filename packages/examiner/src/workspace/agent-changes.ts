import { basename } from "node:path";
import { escapeRegExp } from "@crossexamine/core/internal";
import type { Snapshot } from "@crossexamine/verifier";
import { type ChangedPath, changedPaths, graftSnapshot } from "@crossexamine/verifier/internal";
import { locate } from "../paths.ts";
import { type Action, pathsTouched } from "../record/actions.ts";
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

function accountedBy(actions: Action[], tree: LiveTree): (path: string) => boolean {
  const opaque = actions.flatMap(({ effect, shell }) => (effect.unknown && shell ? [shell] : []));
  const wildcards = opaque.flatMap(({ step }) =>
    step.argv.filter((word) => /^[\w./-]*\*[\w.*/-]*$/.test(word)).map((word) => locate(step.cwd, word)),
  );
  const patterns = [...new Set([...actions.flatMap(pathsTouched), ...wildcards])]
    .flatMap((path) => tree.relative(path) ?? [])
    .map(pathPattern);
  const commands = [...new Set(opaque.map(({ event }) => event.command))];
  return (path) =>
    patterns.some((pattern) => pattern.test(path)) || commands.some((command) => mentionsFile(command, path));
}

/** Without `actions`, as for a plain message, every change since the baseline counts as the author's. */
export async function agentChanges(tree: LiveTree, actions: Action[] | undefined): Promise<AgentChanges | undefined> {
  const [subject, baseline] = [await tree.snapshot(), await tree.baseline()];
  if (!baseline) return undefined;
  const changes = await changedPaths(baseline, subject);
  const isOwn = actions ? accountedBy(actions, tree) : () => true;
  const own = changes.filter(({ path }) => isOwn(path));
  const foreign = changes.filter((change) => !own.includes(change));
  const control = await graftSnapshot(
    baseline,
    subject,
    foreign.map(({ path }) => path),
  );
  return { own, foreign, control };
}
