import { existsSync, mkdirSync } from "node:fs";
import { join } from "node:path";
import type { NetworkUse } from "@crossexamine/core";
import { isWithin } from "@crossexamine/core";
import { anySignal } from "@crossexamine/core/internal";
import { statOf, textOf } from "@crossexamine/ecosystems/kit";
import { type ProcessRequest, type ProcessResult, removeTree, runProcess } from "@crossexamine/watchdog";
import { counterFiles, readNetworkUse } from "./network-counters.ts";
import { inheritPriority } from "./priority.ts";
import { type Job, runFolder, type Sandbox } from "./sandbox.ts";
import { type WriteCaps, watchWrites, writeCapsIn } from "./write-cap.ts";

/**
 * Runs inside the sandbox, with the arguments MARKER [NAME=VALUE…] -- COMMAND…. The marker tells a command that
 * failed from a sandbox that did. A check's own variables are set only here, where LD_PRELOAD can do no harm.
 */
const launcher = `marker=$1; shift
while [ "$1" != -- ]; do export "$1" || exit; shift; done; shift
command -v -- "$1" >/dev/null || { printf '%s: command not found\\n' "$1" >&2; exit 127; }
: >"$marker" || exit
`;
const runPlainly = 'exec "$@"';
/** The counters vanish with the namespace, so the launcher outlives the command and saves them. */
const runAndCount = `(exec "$@"); code=$?
command -p cat ${counterFiles.join(" ")} 2>/dev/null >"$marker"; exit $code`;
const largestCounters = 64 * 1024;

/** Sandboxes report a signal as 128 plus its number: these are ILL, ABRT, BUS, KILL, SEGV and TERM. */
const signalExitCodes = new Set([132, 134, 135, 137, 139, 143]);

export interface LaunchOptions extends Pick<ProcessRequest, "limits" | "signal" | "onOutput"> {
  /** A private folder for the marker. */
  scratch: string;
  /** Variables that belong to the command, and may come from a transcript. */
  variables?: Record<string, string>;
}

export interface LaunchResult extends ProcessResult {
  network?: NetworkUse;
  /** The exit code by which the sandbox told of the signal that ended the command. */
  signalCode?: number;
}

/** The command could have put anything in the marker's place. */
function networkUseIn(marker: string): NetworkUse | undefined {
  const stats = statOf(marker);
  return stats?.isFile() && stats.size <= largestCounters ? readNetworkUse(textOf(marker) ?? "") : undefined;
}

/** Runs the sandbox's process, and kills it if it writes too much. */
async function runCapped(sandbox: Sandbox, job: Job, scratch: string, request: ProcessRequest): Promise<ProcessResult> {
  const caps = { ...writeCapsIn(scratch), ...sandbox.writeCaps };
  const excess = new AbortController();
  const others = [job.project, ...job.writable].map(({ source }) => source).filter((path) => !isWithin(path, scratch));
  const watch = watchWrites({
    caps,
    folders: [scratch, ...others],
    hasRootInMemory: sandbox.isolation === "bwrap",
    onExcess: (cap) => excess.abort(cap),
  });
  const signal = anySignal(excess.signal, request.signal);
  const result = await runProcess({ ...request, signal, onStart: watch.start }).finally(watch.stop);
  if (!excess.signal.aborted || result.ending !== "cancelled") return result;
  const cap: keyof WriteCaps = excess.signal.reason;
  const note = `\nThe run was stopped, since it wrote more than ${Math.round(caps[cap] / 1024 ** 2)} MB to ${cap}.\n`;
  request.onOutput?.(note, "stderr");
  return { ...result, ending: "signalled", stderr: result.stderr + note, output: result.output + note };
}

export async function launch(sandbox: Sandbox, job: Job, options: LaunchOptions): Promise<LaunchResult> {
  const { scratch, variables = {}, ...supervision } = options;
  const status = runFolder(sandbox, join(scratch, "status"));
  const marker = join(status.target, "started");
  removeTree(status.source);
  mkdirSync(status.source);
  const assignments = Object.entries(variables).map(([name, value]) => `${name}=${value}`);
  const counts = sandbox.hasOwnNetwork && !job.allowNetwork;
  const script = `${job.setUp ?? ":"} || exit\n${inheritPriority()}${launcher}${counts ? runAndCount : runPlainly}`;
  const { argv, env, stop } = await sandbox.wrap({
    ...job,
    argv: ["/bin/sh", "-c", script, "crossexamine", marker, ...assignments, "--", ...job.argv],
    writable: [...job.writable, status],
  });
  const cwd = sandbox.layout === "relocate" ? job.cwd : scratch;
  const endsDaemons = sandbox.layout === "relocate" ? "always" : "unless_exited";
  const result = await runCapped(sandbox, job, scratch, {
    argv,
    env,
    cwd,
    afterKill: stop,
    endsDaemons,
    ...supervision,
  });

  if (result.ending !== "exited") return result;
  if (!existsSync(join(status.source, "started"))) return { ...result, ending: "not_started", exitCode: null };
  const counted = counts ? { ...result, network: networkUseIn(join(status.source, "started")) } : result;
  const code = result.exitCode ?? 0;
  return signalExitCodes.has(code) ? { ...counted, ending: "signalled", exitCode: null, signalCode: code } : counted;
}
