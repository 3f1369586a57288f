import { join } from "node:path";
import type { CheckKind } from "@crossexamine/core";
import { type Invocation, readSteps, recogniseCheck, type Step, taskScript } from "@crossexamine/ecosystems";
import type { Action } from "../record/actions.ts";
import type { LiveTree } from "../workspace/live-tree.ts";

const maxDepth = 3;

/** The checks that must all pass for the task to succeed. */
async function checksWithin({ task }: Invocation, folder: string, tree: LiveTree, depth = 0): Promise<Invocation[]> {
  if (!task || depth === maxDepth) return [];
  const script = await taskScript({ ...task, folder: join(folder, task.folder) }, await tree.files());
  const steps = (script === undefined ? undefined : readSteps(script, ".")) ?? [];
  const found: Invocation[] = [];
  for (const step of steps) {
    const inner = step.mask ? undefined : recogniseCheck(step.argv);
    if (inner?.kinds.length === 0) found.push(...(await checksWithin(inner, folder, tree, depth + 1)));
    else if (inner) found.push(inner);
  }
  return found;
}

/** For the agent's tasks whose names say nothing, such as `check` or `ci`: those that the manifests show to check `kind`. */
export async function resolveTasks(actions: Action[], kind: CheckKind, tree: LiveTree): Promise<Map<Step, Invocation>> {
  const resolved = new Map<Step, Invocation>();
  for (const { shell } of actions) {
    const invocation = shell && recogniseCheck(shell.step.argv);
    if (!shell || invocation?.kinds.length !== 0) continue;
    const folder = tree.relative(shell.step.cwd ?? ".");
    const inner = folder === undefined ? [] : await checksWithin(invocation, folder, tree);
    const match = inner.find(({ kinds }) => kinds.includes(kind));
    if (!match) continue;
    const kinds = [...new Set(inner.flatMap((check) => check.kinds))];
    resolved.set(shell.step, { ...invocation, kinds, subset: [...invocation.subset, ...match.subset] });
  }
  return resolved;
}
