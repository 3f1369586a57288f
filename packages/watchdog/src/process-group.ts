import { type ChildProcess, spawn } from "node:child_process";

/** Quick commands, such as git's plumbing, end before this and never pay for a guard. */
const guardAfterMs = 200;

/** Two ways to list the processes that have the mark in their environment. The guard's own arguments lack the `=`. */
const inProc = `grep -lsF -e "$mark" /proc/[0-9]*/environ`;
export const inProcessList = `ps axeww -o pid= -o command= | awk 'index($0, "=" ARGV[1]) { print $1 } BEGIN { ARGC = 1 }' "$mark"`;

/**
 * The second `read` returns when the pipe closes, which the kernel sees to however this process dies. The search for
 * the mark must come up empty twice, since a process shows no environment while it changes its program.
 */
const guardScript = `marked() { ${process.platform === "linux" ? inProc : inProcessList}; }
read -r leader && { read -r _; kill -s KILL -- "-$leader"; }
mark=$1 searches=0 empty=0; shift
while [ -n "$mark" ] && [ "$empty" -lt 2 ] && [ $((searches += 1)) -le 50 ]; do
  empty=$((empty + 1))
  for found in $(marked); do
    found=\${found%/environ} empty=0
    kill -s KILL "\${found##*/}"
  done
done
exec "$@"`;

export function signalGroup(leader: number, signal: NodeJS.Signals): void {
  try {
    process.kill(-leader, signal);
  } catch {
    // The group is already empty.
  }
}

export interface GuardOrders {
  /** Every process with this text in its environment is ended too. It must be unique to the run. */
  mark?: string;
  afterKill?: readonly string[];
  /** The environment for `afterKill`. */
  env: NodeJS.ProcessEnv;
}

export interface Guard {
  watch(leader: number): void;
  /** Has the guard act now, and resolves when it is done. */
  trigger(): Promise<unknown>;
  dismiss(): void;
}

/**
 * Ends a group and carries out the orders, even if this process is killed outright.
 * With a mark, the guard starts before the group does, so that no moment is unguarded.
 */
export function postGuard({ mark = "", afterKill = [], env }: GuardOrders): Guard {
  let guard: ChildProcess | undefined;
  let ended: Promise<unknown> = Promise.resolve();
  let timer: NodeJS.Timeout | undefined;
  const post = () => {
    const child = spawn("/bin/sh", ["-c", guardScript, "guard", mark, ...afterKill], {
      detached: true,
      env: afterKill.length > 0 ? env : { PATH: process.env.PATH },
      stdio: ["pipe", "ignore", "ignore"],
    });
    ended = new Promise((resolve) => child.on("error", resolve).on("exit", resolve));
    child.stdin?.on("error", () => {});
    return child;
  };
  if (mark || afterKill.length > 0) guard = post();
  return {
    watch(leader) {
      const brief = () => {
        guard ??= post();
        guard.stdin?.write(`${leader}\n`);
      };
      if (guard) brief();
      else timer = setTimeout(brief, guardAfterMs);
    },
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
