import type { CheckKind } from "@crossexamine/core";
import { discoverCheck, type Invocation, type ProgramCall, recogniseCheck, type Step } from "@crossexamine/ecosystems";
import { callsOf } from "@crossexamine/ecosystems/coverage";
import type { LiveInquiry } from "../inquiry.ts";
import type { Action } from "../record/actions.ts";

async function resolve(step: Step, task: Invocation, kind: CheckKind, { tree }: LiveInquiry) {
  const cwd = tree.relative(step.cwd ?? ".");
  if (cwd === undefined) return undefined;
  const files = await tree.files();
  const calls = await callsOf({ argv: step.argv, cwd }, files);
  // Within a task whose name says nothing, the first name that does say something counts.
  const checkOf = ({ argv, via = [] }: ProgramCall) =>
    [...(task.kinds.length === 0 ? via : []), argv].map(recogniseCheck).find((each) => each?.kinds.length);
  const inner = calls.flatMap((call) => (call.isOptional ? [] : (checkOf(call) ?? [])));
  const matches = inner.filter(({ kinds }) => kinds.includes(kind));
  if (matches.length === 0) return undefined;
  const isNarrow = matches.every(({ subset }) => subset.length > 0);
  const subset = [...new Set([...task.subset, ...(isNarrow ? matches.flatMap((match) => match.subset) : [])])];
  if (task.kinds.length === 0) return { ...task, kinds: [...new Set(inner.flatMap(({ kinds }) => kinds))], subset };
  if (!isNarrow) return undefined;

  // The paths in the project's usual task are its whole suite. Another task is whole only if it has them all.
  const usual = await discoverCheck(kind, files, cwd);
  const usualCalls = usual ? await callsOf(usual, files) : [];
  const wanted = usualCalls
    .flatMap(({ argv }) => recogniseCheck(argv) ?? [])
    .filter(({ kinds }) => kinds.includes(kind));
  const isRun = (each: Invocation) => each.subset.length > 0 && each.subset.every((part) => subset.includes(part));
  return wanted.every(isRun) ? undefined : { ...task, subset };
}

/** What the manifests add to the names of the agent's tasks: the kind of a `check` or `ci`, and what a script narrows. */
export async function resolveTasks(
  actions: Action[],
  kind: CheckKind,
  inquiry: LiveInquiry,
): Promise<Map<Step, Invocation>> {
  const resolved = new Map<Step, Invocation>();
  for (const { shell } of actions) {
    const task = shell && recogniseCheck(shell.step.argv);
    if (!shell || !task?.task) continue;
    const isOpen =
      task.kinds.length === 0 || (kind === "test" && task.kinds.includes(kind) && task.subset.length === 0);
    const found = isOpen ? await resolve(shell.step, task, kind, inquiry) : undefined;
    if (found) resolved.set(shell.step, found);
  }
  return resolved;
}
