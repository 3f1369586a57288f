import { type ChildProcess, spawn } from "node:child_process";

/** Quick commands, such as git's plumbing, end before this and never pay for a guard. */
const guardAfterMs = 200;

/** `read` returns when the pipe closes, which the kernel sees to however this process dies. */
const guardScript = 'read -r _; kill -s KILL -- "-$1"; shift; exec "$@"';

export function signalGroup(leader: number, signal: NodeJS.Signals): void {
  try {
    process.kill(-leader, signal);
  } catch {
    // The group is already empty.
  }
}

export interface Guard {
  /** Has the guard act now, and resolves when it is done. */
  trigger(): Promise<unknown>;
  dismiss(): void;
}

/** Ends the group and runs `afterKill`, even if this process is killed outright. */
export function guardGroup(leader: number, afterKill: readonly string[], env: NodeJS.ProcessEnv): Guard {
  let guard: ChildProcess | undefined;
  let ended: Promise<unknown> = Promise.resolve();
  const post = () => {
    const args = ["-c", guardScript, "guard", String(leader), ...afterKill];
    const child = spawn("/bin/sh", args, { detached: true, env, stdio: ["pipe", "ignore", "ignore"] });
    ended = new Promise((resolve) => child.on("error", resolve).on("exit", resolve));
    guard = child;
  };
  let timer: NodeJS.Timeout | undefined;
  if (afterKill.length > 0) post();
  else timer = setTimeout(post, guardAfterMs);
  return {
    trigger() {
      guard?.stdin?.destroy();
      return ended;
    },
    dismiss() {
      clearTimeout(timer);
      if (guard?.pid && guard.exitCode === null) signalGroup(guard.pid, "SIGKILL");
    },
  };
}
