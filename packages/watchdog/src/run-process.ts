import { type ChildProcess, spawn } from "node:child_process";
import { randomUUID } from "node:crypto";
import { setMaxListeners } from "node:events";
import { existsSync } from "node:fs";
import type { ProcessEnding } from "@crossexamine/core";
import { codeOf, messageOf } from "@crossexamine/core";
import { collectOutput, type OutputOptions } from "./capture.ts";
import { type Guard, postGuard, signalGroup } from "./process-group.ts";
import { onShutdown } from "./shutdown.ts";

export interface Limits {
  deadlineMs: number;
  /** The longest time without output. */
  idleMs: number;
  /** How much of each stream is kept. Only a flood of many times this ends the process. */
  outputBytes: number;
}

export interface ProcessRequest extends OutputOptions {
  argv: readonly string[];
  cwd: string;
  /** The child's whole environment: nothing is inherited. */
  env: Readonly<Record<string, string | undefined>>;
  input?: string | Uint8Array;
  /** By default a child may run for ten minutes, may stay silent throughout, and has 1 MiB of each stream kept. */
  limits?: Partial<Limits>;
  signal?: AbortSignal;
  /** Is called with the child's process id. */
  onStart?(pid: number): void;
  /** A command that ends work which lives outside the group, such as a container. Run unless the child exits. */
  afterKill?: readonly string[];
  /**
   * For a program that may never end: it is guarded from its first moment, and the processes that have left
   * its group are found by a variable that they inherit. `unless_exited` suits a sandbox that ends them as it exits.
   */
  endsDaemons?: "always" | "unless_exited";
}

export interface ProcessResult {
  ending: ProcessEnding;
  /** Null unless the ending is `exited`. */
  exitCode: number | null;
  stdout: string;
  /** For `not_started`, the cause. */
  stderr: string;
  /** Both streams, in the order of arrival. */
  output: string;
  truncated: boolean;
  durationMs: number;
}

/** Set for every child, so that a hook can tell that Crossexamine itself started the agent or the commit. */
export const activeVariable = "CROSSEXAMINE_ACTIVE";

const markVariable = "CROSSEXAMINE_RUN";

const defaultLimits: Limits = { deadlineMs: 600_000, idleMs: Number.POSITIVE_INFINITY, outputBytes: 1024 * 1024 };
const floodFactor = 64;
/** The time between SIGTERM and SIGKILL. */
const graceMs = 500;
/** How long to wait for pipes that a process outside the group still holds. */
const drainMs = 200;
const afterKillMs = 15_000;
const longestTimerMs = 2 ** 31 - 1;

function withoutRun(ending: ProcessEnding, cause = ""): ProcessResult {
  return { ending, exitCode: null, stdout: "", stderr: cause, output: cause, truncated: false, durationMs: 0 };
}

function notStarted({ argv, cwd }: ProcessRequest, error: unknown): ProcessResult {
  if (!existsSync(cwd)) return withoutRun("not_started", `The folder ${cwd} does not exist`);
  const cause = codeOf(error) === "ENOENT" ? "command not found" : messageOf(error);
  return withoutRun("not_started", `${argv[0]}: ${cause}`);
}

/** Runs a program in a process group of its own, and ends the group with it. A failure is a result, never an error. */
export async function runProcess(request: ProcessRequest): Promise<ProcessResult> {
  if (request.signal?.aborted) return withoutRun("cancelled");
  const [program = "", ...args] = request.argv;
  const mark = request.endsDaemons ? randomUUID() : undefined;
  let guard: Guard | undefined;
  let child: ChildProcess;
  try {
    guard = postGuard({ mark, afterKill: request.afterKill, env: request.env });
    child = spawn(program, args, {
      cwd: request.cwd,
      env: { ...request.env, [activeVariable]: "1", ...(mark && { [markVariable]: mark }) },
      detached: true,
      stdio: [request.input === undefined ? "ignore" : "pipe", "pipe", "pipe"],
    });
  } catch (error) {
    guard?.dismiss();
    return notStarted(request, error);
  }
  if (child.pid !== undefined) return supervise(child, child.pid, guard, request);
  guard.dismiss();
  return notStarted(request, await new Promise((resolve) => child.once("error", resolve)));
}

async function supervise(child: ChildProcess, leader: number, guard: Guard, request: ProcessRequest) {
  guard.watch(leader);
  request.onStart?.(leader);
  const { signal, afterKill, endsDaemons } = request;
  const limits: Limits = {
    deadlineMs: request.limits?.deadlineMs ?? defaultLimits.deadlineMs,
    idleMs: request.limits?.idleMs ?? defaultLimits.idleMs,
    outputBytes: request.limits?.outputBytes ?? defaultLimits.outputBytes,
  };
  // Unlike `performance`, this clock loads no module, which every hook would pay for.
  const startedAt = process.uptime();
  const timers: NodeJS.Timeout[] = [];
  let stoppedFor: ProcessEnding | undefined;

  const after = (ms: number, action: () => void) => {
    const timer = setTimeout(action, Math.min(ms, longestTimerMs));
    timers.push(timer);
    return timer;
  };
  const kill = () => signalGroup(leader, "SIGKILL");
  const stop = (ending: ProcessEnding) => {
    if (stoppedFor || child.exitCode !== null || child.signalCode !== null) return;
    stoppedFor = ending;
    signalGroup(leader, "SIGTERM");
    after(graceMs, kill);
  };
  const cancel = () => stop("cancelled");
  const cancelAtOnce = () => {
    cancel();
    kill();
  };

  after(limits.deadlineMs, () => stop("deadline"));
  const idleTimer = after(limits.idleMs, () => stop("idle"));
  // Any number of processes may share a signal, and each takes its listener off again.
  if (signal) setMaxListeners(0, signal);
  signal?.addEventListener("abort", cancel);
  const withdrawCleanup = onShutdown({ run: cancelAtOnce, onHandledSignal: true });
  const collected = collectOutput(child, { ...request, ...limits }, (totalBytes) => {
    idleTimer.refresh();
    if (totalBytes > limits.outputBytes * floodFactor) stop("output_cap");
  });

  // A child may exit without reading its input.
  child.stdin?.on("error", () => {}).end(request.input);
  child.once("exit", () => {
    kill();
    // The immediate lets a busy event loop first read what is already in the pipes.
    after(drainMs, () => setImmediate(closePipes, child));
  });
  await new Promise((resolve) => child.once("close", resolve));

  const ending: ProcessEnding = stoppedFor ?? (child.exitCode === null ? "signalled" : "exited");
  if (ending === "exited" ? endsDaemons === "always" && !afterKill : endsDaemons || afterKill) {
    after(afterKillMs, guard.dismiss);
    await guard.trigger();
  }

  for (const timer of timers) clearTimeout(timer);
  signal?.removeEventListener("abort", cancel);
  withdrawCleanup();
  guard.dismiss();
  const exitCode = ending === "exited" ? child.exitCode : null;
  return { ending, exitCode, ...collected(), durationMs: Math.round((process.uptime() - startedAt) * 1000) };
}

function closePipes(child: ChildProcess): void {
  for (const pipe of child.stdio) pipe?.destroy();
}
