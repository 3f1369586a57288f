import { existsSync, mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { withTempDir } from "@crossexamine/watchdog";
import { scratchIn } from "../snapshot/store.ts";
import { launch } from "./launch.ts";
import { inPlace, type Job, type Sandbox } from "./sandbox.ts";

export const probeLimits = { deadlineMs: 20_000, idleMs: 20_000, outputBytes: 64 * 1024 };

const trial = `test -f shown && : >written || { echo "the checkout is not usable" >&2; exit 1; }
if (: <"$1") 2>/dev/null; then echo "it does not hide files" >&2; exit 1; fi`;

/** Tries the sandbox for real: a command must see its checkout and nothing beside it. Returns the problem, if any. */
export function probe(sandbox: Sandbox, stateDir?: string): Promise<string | undefined> {
  const attempt = async (scratch: string) => {
    const project = join(scratch, "project");
    const hidden = join(scratch, "hidden");
    mkdirSync(project);
    for (const file of [join(project, "shown"), hidden]) writeFileSync(file, "");
    const job: Job = {
      argv: ["/bin/sh", "-c", trial, "probe", hidden],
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
    const { exitCode, ending, stderr } = await launch(sandbox, job, { scratch, limits: probeLimits });
    return exitCode === 0 ? undefined : (stderr.trim().split("\n").at(-1) ?? "") || `the trial run ended: ${ending}`;
  };
  // Not every file system can carry an overlay, so the trial runs where the checkouts will lie.
  const nearCheckouts = stateDir && scratchIn(stateDir);
  if (!nearCheckouts || !existsSync(nearCheckouts)) return withTempDir(attempt);
  return withTempDir(attempt, nearCheckouts).catch(() => withTempDir(attempt));
}
