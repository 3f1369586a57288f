import { runProcess } from "@crossexamine/watchdog";

/** `ps` gives an age as [[days-]hours:]minutes:seconds. */
function secondsOf(age: string): number {
  const [seconds = 0, minutes = 0, hours = 0, days = 0] = age.split(/[:-]/).reverse().map(Number);
  return ((days * 24 + hours) * 60 + minutes) * 60 + seconds;
}

/** The id of the agent that called a hook: its nearest ancestor that was not started with it, as a shell or a shim is. */
export async function findAgentProcess(hookPid: number): Promise<number | undefined> {
  const argv = ["ps", "-A", "-o", "pid=", "-o", "ppid=", "-o", "etime="];
  const { stdout } = await runProcess({ argv, cwd: "/", env: process.env, limits: { deadlineMs: 2_000 } });
  const rows = stdout.split("\n").map((line) => line.trim().split(/\s+/));
  const all = new Map(
    rows.map(([pid, parent, age = ""]) => [Number(pid), { parent: Number(parent), age: secondsOf(age) }]),
  );
  const hook = all.get(hookPid);
  for (let pid = hook?.parent ?? 0; hook && pid > 1; pid = all.get(pid)?.parent ?? 0) {
    if ((all.get(pid)?.age ?? 0) > hook.age + 1) return pid;
  }
  return undefined;
}
