import { once } from "node:events";
import { existsSync, mkdirSync, writeFileSync } from "node:fs";
import { type AddressInfo, createServer } from "node:net";
import { join } from "node:path";
import { messageOf } from "@crossexamine/core";
import { withTempDir } from "@crossexamine/watchdog";
import { makeFolder } from "../run/files.ts";
import { scratchIn } from "../snapshot/store.ts";
import { launch } from "./launch.ts";
import { inPlace, type Job, type Sandbox } from "./sandbox.ts";

export const probeLimits = { deadlineMs: 20_000, idleMs: 20_000, outputBytes: 64 * 1024 };

const trial = `test -f shown && : >written || { echo "the checkout is not usable" >&2; exit 1; }
if (: <"$1") 2>/dev/null; then echo "it does not hide files" >&2; exit 1; fi
if test -e "/proc/$2/root$1"; then echo "it does not hide other processes" >&2; exit 1; fi
if [ -n "$3" ] && /bin/bash -c ': <"/dev/tcp/127.0.0.1/$0"' "$3" 2>/dev/null; then
  echo "it does not hide services" >&2; exit 1
fi`;

/** Tries the sandbox for real: a command must see its checkout and nothing beside it. Returns the problem, if any. */
export function probe(sandbox: Sandbox, stateDir?: string, closedPort?: number): Promise<string | undefined> {
  const attempt = async (scratch: string) => {
    const project = join(scratch, "project");
    const hidden = join(scratch, "hidden");
    mkdirSync(project);
    for (const file of [join(project, "shown"), hidden]) writeFileSync(file, "");
    const job: Job = {
      argv: ["/bin/sh", "-c", trial, "probe", hidden, `${process.pid}`, `${closedPort ?? ""}`],
      cwd: project,
      env: {},
      hostVariables: [],
      project: inPlace(project),
      throwaway: [],
      toolchains: [],
      readOnly: [],
      writable: [],
      allowNetwork: false,
    };
    if (sandbox.layout === "overlay") {
      // Caches keep an overlay's writes on disk, which asks more of a file system than an overlay in memory does.
      job.recordWritesIn = join(scratch, "writes");
      for (const part of ["upper", "work"]) makeFolder(job.recordWritesIn, part);
    }
    const { exitCode, ending, stderr } = await launch(sandbox, job, { scratch, limits: probeLimits });
    return exitCode === 0 ? undefined : (stderr.trim().split("\n").at(-1) ?? "") || `the trial run ended: ${ending}`;
  };
  // Not every file system can carry an overlay, so the trial runs where the checkouts will lie.
  const nearCheckouts = stateDir && scratchIn(stateDir);
  if (!nearCheckouts || !existsSync(nearCheckouts)) return withTempDir(attempt);
  return withTempDir(attempt, nearCheckouts).catch(() => withTempDir(attempt));
}

/** The same trial, in which the command must also fail to reach a server that was there before it. */
export async function probeWithService(sandbox: Sandbox): Promise<string | undefined> {
  const server = createServer((socket) => socket.destroy()).listen(0, "127.0.0.1");
  try {
    await once(server, "listening");
    return await probe(sandbox, undefined, (server.address() as AddressInfo).port);
  } catch (error) {
    return messageOf(error);
  } finally {
    server.close();
  }
}
