import { type ChildProcess, spawn } from "node:child_process";

/** Quick commands, such as git's plumbing, end before this and never pay for a guard. */
const guardAfterMs = 200;

/** `read` returns when the pipe closes, which the kernel sees to however this process dies. */
const guardScript = 'read -r _; kill -s KILL -- "-$1"';

export function signalGroup(leader: number, signal: NodeJS.Signals): void {
  try {
    process.kill(-leader, signal);
  } catch {
    // The group is already empty.
  }
}

/** Ends the group even if this process is killed outright. Returns a function that dismisses the guard. */
export function guardGroup(leader: number): () => void {
  let guard: ChildProcess | undefined;
  const timer = setTimeout(() => {
    guard = spawn("/bin/sh", ["-c", guardScript, "guard", String(leader)], {
      detached: true,
      env: {},
      stdio: ["pipe", "ignore", "ignore"],
    });
    guard.on("error", () => {});
  }, guardAfterMs);
  return () => {
    clearTimeout(timer);
    guard?.kill("SIGKILL");
  };
}
