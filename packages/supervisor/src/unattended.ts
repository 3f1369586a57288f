import { type Case, hasReason } from "@crossexamine/core";
import { examine, type Subject, type WorkOptions, type Workspace } from "@crossexamine/examiner";
import type { Settings } from "@crossexamine/settings";
import type { Repository } from "@crossexamine/verifier";
import { isFirstMention } from "./state/mentions.ts";
import { workspaceFor } from "./trust/sandbox.ts";

type Trees = Pick<Workspace, "repository" | "snapshot" | "baseline">;
type RunLimits = Partial<Workspace["run"]>;

export interface UnattendedOptions extends Trees {
  settings: Settings;
  /** Without it, or if the settings say so, only the claims are examined. */
  work?: WorkOptions;
  run?: RunLimits;
  signal: AbortSignal;
}

/** With no one there to ask, checks run in a real sandbox unless the user chose otherwise. */
export function unattendedWorkspace(trees: Trees, settings: Settings, run: RunLimits = {}): Workspace {
  const workspace = workspaceFor(settings, { chosenBy: "hook", repository: trees.repository });
  // Fewer rounds than usual will do, since an honest agent waits for them and a proof here earns only a notice.
  return { ...workspace, ...trees, run: { ...workspace.run, ...run }, flipRounds: 3 };
}

/** Examines for somebody who waits, and so only until a check has broken. */
export function examineUnattended(subject: Subject, options: UnattendedOptions): Promise<Case[]> {
  const { settings, work, run, signal, ...trees } = options;
  const verifies = work && settings.hook.verify ? { ...work, stopAtFirstBreak: true } : undefined;
  return examine(subject, { workspace: unattendedWorkspace(trees, settings, run), work: verifies, signal });
}

/** Fires at this time, which is in milliseconds since 1970. */
export const signalAt = (deadline: number): AbortSignal =>
  AbortSignal.timeout(Math.max(1, Math.round(deadline - Date.now())));

function hindranceIn(found: Case): string | undefined {
  const { verdict, reason, work } = found;
  if (verdict === "blocked" || hasReason(found, "no_snapshot", "not_started"))
    return `A check was not run. ${reason.message}`;
  if (!work || !hasReason(found, "timed_out")) return undefined;
  return `${work.name} did not finish. Raise timeoutSeconds, or name a quicker command under checks.`;
}

/** Tells why checks could not be run, once for each repository and cause. */
export const hindranceNotices = (cases: Case[], { stateDir }: Repository): string[] =>
  [...new Set(cases.flatMap((each) => hindranceIn(each) ?? []))].filter((notice) => isFirstMention(stateDir, notice));
