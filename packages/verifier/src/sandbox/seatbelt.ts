import { runProcess } from "@crossexamine/watchdog";
import type { Sandbox } from "./sandbox.ts";
import { profileArguments } from "./seatbelt-profile.ts";

/** The ports on which something waits for connections or datagrams, from the output of `netstat -an`. */
export function portsInUse(netstat: string): number[] {
  const lines = netstat.matchAll(/^(?:tcp|udp)\w* +\d+ +\d+ +\S+\.(\d+) +\*\.\*/gm);
  return [...new Set([...lines].map(([, port]) => Number(port)))];
}

/** Undefined if they cannot be listed. The loopback then stays closed. */
async function usersPorts(): Promise<number[] | undefined> {
  const request = { argv: ["/usr/sbin/netstat", "-an"], cwd: "/", env: {}, limits: { deadlineMs: 10_000 } };
  const { exitCode, stdout, truncated } = await runProcess(request);
  return exitCode === 0 && !truncated ? portsInUse(stdout) : undefined;
}

/** The macOS sandbox. It has no loopback of its own, so with `loopback` a command gets the ports that are not in use. */
export const seatbeltSandbox = ({ loopback }: { loopback: boolean }): Sandbox => ({
  isolation: "seatbelt",
  layout: "relocate",
  ...(loopback && { identity: "loopback" }),
  async wrap(job) {
    const closedPorts = loopback && !job.allowNetwork ? await usersPorts() : undefined;
    return { argv: ["/usr/bin/sandbox-exec", ...profileArguments(job, closedPorts), "--", ...job.argv], env: job.env };
  },
});
