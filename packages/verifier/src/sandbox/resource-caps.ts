import { readFileSync } from "node:fs";
import { totalmem } from "node:os";
import { findProgram } from "@crossexamine/ecosystems/kit";

export const processCap = 4096;

/** Three quarters of the machine: enough for any honest check, and the machine survives a leak. */
export const memoryCap = (): number => Math.floor(totalmem() * 0.75);

/** The lower of a wanted limit and the one in force, which cannot be raised. */
function within(limits: string, name: string, wanted: number): number {
  const current = new RegExp(`^${name} +(\\d+)`, "m").exec(limits)?.[1];
  return Math.min(wanted, Number(current ?? wanted));
}

/**
 * A prefix that caps a command on Linux, and nothing elsewhere. It limits written memory and not address space,
 * of which Node, Go and the JVM reserve far more than they use.
 */
export function resourceCaps(): string[] {
  const prlimit = findProgram("prlimit", ["/usr/bin", "/bin"]);
  if (!prlimit) return [];
  const limits = readFileSync("/proc/self/limits", "utf8");
  // The kernel counts all the user's threads, so the cap lies above those that run now.
  const running = Number(/\/(\d+)/.exec(readFileSync("/proc/loadavg", "utf8"))?.[1] ?? 0);
  return [
    prlimit,
    `--data=${within(limits, "Max data size", memoryCap())}`,
    `--nproc=${within(limits, "Max processes", running + processCap)}`,
    "--core=0",
    "--",
  ];
}
