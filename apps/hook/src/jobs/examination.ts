import { type CommandCheck, maskSecrets, type ProgressEvent, secretValues } from "@crossexamine/core";
import { ruling } from "@crossexamine/core/internal";
import { examine, type Subject, type Workspace } from "@crossexamine/examiner";
import { commandLine } from "@crossexamine/report/internal";
import type { Settings } from "@crossexamine/settings";
import { chooseSandbox } from "@crossexamine/verifier";
import { isTooSlow, noteRun } from "@crossexamine/watchdog/internal";

type Trees = Pick<Workspace, "repository" | "snapshot" | "baseline">;

export interface Bounds extends Trees {
  settings: Settings;
  /** When checks must have stopped, in milliseconds. */
  deadline: number;
}

const nameOf = (check: CommandCheck) => maskSecrets(commandLine(check), secretValues(process.env));
const remedy = "Raise hook.budgetSeconds, or name a quicker command under checks.";

/** With no one there to ask, checks run in a real sandbox unless the user chose otherwise. */
export function unattendedWorkspace(trees: Trees, settings: Settings, deadlineMs: number): Workspace {
  const { stateDir } = trees.repository;
  const { checks, allowNetwork, passEnv, sandbox: preference, container } = settings;
  const { budgetSeconds } = settings.hook;
  return {
    ...trees,
    checks,
    run: { deadlineMs, allowNetwork, passEnv },
    // An honest agent waits for these, and here a proof earns no more than a notice.
    flipRounds: 3,
    sandbox: () => chooseSandbox({ preference, allowCopy: false, stateDir, containerImage: container.image }),
    declineRun(check) {
      if (!isTooSlow(stateDir, nameOf(check), budgetSeconds)) return undefined;
      return ruling("insufficient_evidence", "too_slow", `The check takes over ${budgetSeconds} s. ${remedy}`);
    },
  };
}

/** Examines within the hook's budget. */
export async function examineUnattended(subject: Subject, { settings, deadline, ...trees }: Bounds) {
  const { stateDir } = trees.repository;
  const { budgetSeconds } = settings.hook;
  const deadlineMs = Math.max(1, Math.round(deadline - Date.now()));
  const workspace = unattendedWorkspace(trees, settings, deadlineMs);
  const notices: string[] = [];
  function onProgress(event: ProgressEvent): void {
    if (event.type !== "run_finished" || event.evidence.role !== "subject") return;
    const command = nameOf(event.evidence.check);
    if (noteRun(stateDir, { ...event.evidence, command, budgetSeconds, availableMs: deadlineMs })) {
      notices.push(`${command} did not finish within ${budgetSeconds} s, and is skipped for a day. ${remedy}`);
    }
  }
  const cases = await examine(subject, { workspace, onProgress, signal: AbortSignal.timeout(deadlineMs) });
  return { cases, notices };
}
