import { type CommandCheck, missedNetwork, type RunEvidence } from "@crossexamine/core";
import type { Settings } from "@crossexamine/settings";
import { findWants, runCheck, type Sandbox, type Snapshot, type Wants } from "@crossexamine/verifier";
import { runLimits } from "./sandbox.ts";

/** How one of the project's checks fared in the sandbox. */
export interface TriedCheck {
  run: RunEvidence;
  /** With the preparation of the copy and any build. */
  totalMs: number;
  skipped: number;
  /** The user's settings that would give it what it asked for. */
  mend: { ports: number[]; envFiles: string[]; passEnv: string[]; allowNetwork: boolean };
  /** Granted ports on which nothing answered. */
  silentPorts: number[];
  /** Ignored files that it needs, and that no setting gives. */
  ignoredFiles: string[];
}

const noWants: Wants = { ports: [], envFiles: [], variables: [], files: [] };

/** Runs a check as the hook would, and if it fails or skips tests, finds what the sandbox withheld from it. */
export async function tryCheck(
  check: CommandCheck,
  settings: Settings,
  where: { snapshot: Snapshot; sandbox: Sandbox; signal?: AbortSignal },
): Promise<TriedCheck> {
  const request = { ...runLimits(settings), ...where, check };
  const startedAt = Date.now();
  const run = await runCheck({ ...request, role: "subject", reuse: false });
  const totalMs = Date.now() - startedAt;
  const skipped = run.reading.summaries.reduce((total, summary) => total + (summary.skipped ?? 0), 0);
  const fellShort = run.ending === "exited" && (run.exitCode !== 0 || skipped > 0);
  const { ports, envFiles, variables, files } = fellShort ? await findWants(request, run) : noWants;

  const granted = where.sandbox.grants?.ports ?? [];
  const needsMore = ports.length + envFiles.length + variables.length === 0;
  const allowNetwork = fellShort && needsMore && !!missedNetwork(run) && run.network?.refused === 0;
  return {
    run,
    totalMs,
    skipped,
    mend: { ports: ports.filter((port) => !granted.includes(port)), envFiles, passEnv: variables, allowNetwork },
    silentPorts: run.network?.refused && ports.every((port) => granted.includes(port)) ? ports : [],
    ignoredFiles: files,
  };
}
