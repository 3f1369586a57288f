import { spawnSync } from "node:child_process";
import { setTimeout as sleep } from "node:timers/promises";
import { median } from "../shared/median.js";

/** A worker tidies up after the hook has answered, which must not slow the next command and flatter the ratio. */
const settleMs = 30;

/** Runs a command that must succeed, and returns its wall time and output. */
export function timed([program, ...args], options) {
  const start = performance.now();
  const { status, stdout, stderr } = spawnSync(program, args, { encoding: "utf8", ...options });
  const ms = performance.now() - start;
  if (status !== 0) throw new Error(`${program} ${args.join(" ")} exited ${status}: ${stderr}`);
  return { ms, stdout };
}

/** The median time of each task, taken in turns after two rounds of warming up. A task returns its time. */
export async function medians(rounds, tasks) {
  const samples = Object.entries(tasks).map(([name, task]) => ({ name, task, times: [] }));
  for (let round = -2; round < rounds; round++) {
    for (const { task, times } of samples) {
      const ms = task(round + 2);
      if (round >= 0) times.push(ms);
      await sleep(settleMs);
    }
  }
  return Object.fromEntries(samples.map(({ name, times }) => [name, median(times)]));
}
