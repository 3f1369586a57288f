import type { Case, RunEvidence } from "@crossexamine/core";
import { runCheck, type Snapshot } from "@crossexamine/verifier";
import { failuresIn } from "@crossexamine/verifier/internal";
import type { Workspace } from "./workspace/workspace.ts";

/**
 * Whether a later state of the code still has one of the failures for which a Case refuted a check.
 * It is undefined if the run that should tell did not end.
 */
export async function isStillBroken(
  found: Case,
  workspace: Workspace & { snapshot: Snapshot },
  signal?: AbortSignal,
): Promise<boolean | undefined> {
  const runs = found.evidence.filter((each): each is RunEvidence => each.type === "run");
  // A repeat is the least that shows the failure.
  const { check } = runs.find(({ role }) => role === "repeat") ?? runs[0] ?? {};
  const choice = await workspace.sandbox();
  if (!check || !choice.available) return undefined;
  const { snapshot, run: limits } = workspace;
  const run = await runCheck({ ...limits, check, snapshot, sandbox: choice.sandbox, role: "subject", signal });
  if (run.ending !== "exited") return undefined;
  return failuresIn(run).some(({ name }) => found.failures?.some((old) => old.name === name) ?? true);
}
