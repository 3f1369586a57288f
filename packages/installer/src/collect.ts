import { InputError } from "@crossexamine/core";
import { landsIn } from "./files.ts";
import type { FileChange, Plan, Target } from "./model.ts";

export type Step = { target: Target; plan: () => FileChange };

/** A step that cannot be planned does not hold up the others. */
export function collect(action: Plan["action"], steps: readonly Step[], recordPath: string): Plan {
  const result: Plan = { action, changes: [], unchanged: [], failures: [], recordPath };
  for (const { target, plan } of steps) {
    try {
      const change = plan();
      // Two agents may read one file, which the second then finds as the first left it.
      if (result.changes.some(({ path }) => path === change.path)) change.before = change.after;
      (change.after === change.before ? result.unchanged : result.changes).push(change);
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      result.failures.push({ target, error });
    }
  }
  return result;
}

/** A cloned repository must not be able to aim a write at the user's other files. */
export function refuseEscape(path: string, repositoryRoot: string | undefined): void {
  if (repositoryRoot === undefined || landsIn(path, repositoryRoot)) return;
  throw new InputError(`${path} is a link that leaves the repository`, "Replace the link, or choose the user level.");
}
