import { existsSync, mkdirSync } from "node:fs";
import { join } from "node:path";
import { type ProcessRequest, type ProcessResult, runProcess } from "@crossexamine/watchdog";
import { type Job, runFolder, type Sandbox } from "./sandbox.ts";

/**
 * Runs inside the sandbox, with the arguments MARKER [NAME=VALUE…] -- COMMAND…. The marker tells a command that
 * failed from a sandbox that did. A check's own variables are set only here, where LD_PRELOAD can do no harm.
 */
const launcher = `marker=$1; shift
while [ "$1" != -- ]; do export "$1" || exit; shift; done; shift
command -v -- "$1" >/dev/null || { printf '%s: command not found\\n' "$1" >&2; exit 127; }
: >"$marker" && exec "$@"`;

/** Sandboxes report a signal as 128 plus its number: these are ILL, ABRT, BUS, KILL, SEGV and TERM. */
const signalExitCodes = new Set([132, 134, 135, 137, 139, 143]);

export interface LaunchOptions extends Pick<ProcessRequest, "limits" | "signal" | "onOutput"> {
  /** A private folder for the marker. */
  scratch: string;
  /** Variables that belong to the command, and may come from a transcript. */
  variables?: Record<string, string>;
}

export async function launch(sandbox: Sandbox, job: Job, options: LaunchOptions): Promise<ProcessResult> {
  const { scratch, variables = {}, ...supervision } = options;
  const status = runFolder(sandbox, join(scratch, "status"));
  const marker = join(status.target, "started");
  mkdirSync(status.source);
  const assignments = Object.entries(variables).map(([name, value]) => `${name}=${value}`);
  const { argv, env, stop } = sandbox.wrap({
    ...job,
    argv: ["/bin/sh", "-c", launcher, "crossexamine", marker, ...assignments, "--", ...job.argv],
    writable: [...job.writable, status],
  });
  const cwd = sandbox.layout === "relocate" ? job.cwd : scratch;
  const endsDaemons = sandbox.layout === "relocate" ? "always" : "unless_exited";
  const result = await runProcess({ argv, env, cwd, afterKill: stop, endsDaemons, ...supervision });

  if (result.ending !== "exited") return result;
  if (!existsSync(join(status.source, "started"))) return { ...result, ending: "not_started", exitCode: null };
  return signalExitCodes.has(result.exitCode ?? 0) ? { ...result, ending: "signalled", exitCode: null } : result;
}
