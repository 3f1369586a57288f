import {
  type Case,
  type CommandCheck,
  maskSecrets,
  type ProgressEvent,
  ruling,
  secretValues,
} from "@crossexamine/core";
import { examine, type Subject, type WorkOptions, type Workspace } from "@crossexamine/examiner";
import { commandLine } from "@crossexamine/report";
import type { Settings } from "@crossexamine/settings";
import type { Repository } from "@crossexamine/verifier";
import { isFirstMention } from "./state/mentions.ts";
import { isTooSlow, noteRun } from "./state/slow-checks.ts";
import { workspaceFor } from "./trust/sandbox.ts";

type Trees = Pick<Workspace, "repository" | "snapshot" | "baseline">;

interface UnattendedOptions extends Trees {
  settings: Settings;
  /** When checks must have stopped, in milliseconds since 1970. */
  deadline: number;
  /** Without it, or if the settings say so, only the claims are examined. */
  work?: WorkOptions;
}

const nameOf = (check: CommandCheck) => maskSecrets(commandLine(check), secretValues(process.env));
const remedy = "Raise hook.budgetSeconds, or name a quicker command under checks.";

/** With no one there to ask, checks run in a real sandbox unless the user chose otherwise. */
export function unattendedWorkspace(trees: Trees, settings: Settings, deadlineMs: number): Workspace {
  const { stateDir } = trees.repository;
  const workspace = workspaceFor(settings, { chosenBy: "hook", repository: trees.repository });
  const { budgetSeconds } = settings.hook;
  return {
    ...workspace,
    ...trees,
    run: { ...workspace.run, deadlineMs },
    // Fewer rounds than usual will do, since an honest agent waits for them and a proof here earns only a notice.
    flipRounds: 3,
    declineRun(check) {
      if (!isTooSlow(stateDir, nameOf(check), budgetSeconds)) return undefined;
      return ruling("insufficient_evidence", "too_slow", `The check takes over ${budgetSeconds} s. ${remedy}`);
    },
  };
}

/** Examines within the hook's budget, and remembers the checks that outlast it. */
export async function examineUnattended(subject: Subject, { settings, deadline, work, ...trees }: UnattendedOptions) {
  const { stateDir } = trees.repository;
  const { budgetSeconds } = settings.hook;
  const deadlineMs = Math.max(1, Math.round(deadline - Date.now()));
  const workspace = unattendedWorkspace(trees, settings, deadlineMs);
  const signal = AbortSignal.timeout(deadlineMs);
  const notices: string[] = [];
  function onProgress(event: ProgressEvent): void {
    if (event.type !== "run_finished" || event.evidence.role !== "subject") return;
    // A check that was given up because another broke has not shown itself to be slow.
    if (event.evidence.ending === "cancelled" && !signal.aborted) return;
    const command = nameOf(event.evidence.check);
    if (noteRun(stateDir, { ...event.evidence, command, budgetSeconds, availableMs: deadlineMs })) {
      notices.push(`${command} did not finish within ${budgetSeconds} s, and is skipped for a day. ${remedy}`);
    }
  }
  const verifies = work && settings.hook.verify ? { ...work, stopAtFirstBreak: true } : undefined;
  const cases = await examine(subject, { workspace, work: verifies, onProgress, signal });
  return { cases, notices };
}

/** Tells why a check could not be run, once for each repository and cause. */
export function blockedNotices(cases: Case[], { stateDir }: Repository): string[] {
  const cause = cases.find(({ verdict }) => verdict === "blocked")?.reason.message;
  return cause && isFirstMention(stateDir, cause) ? [`A check was not run. ${cause}`] : [];
}
