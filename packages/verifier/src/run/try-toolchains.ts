import { toolchains } from "@crossexamine/ecosystems";
import { findProgram } from "@crossexamine/ecosystems/kit";
import { withTempDir } from "@crossexamine/watchdog";
import { copySandbox } from "../sandbox/copy.ts";
import type { Sandbox } from "../sandbox/sandbox.ts";
import { withFolderRepository } from "../snapshot/folders.ts";
import { takeSnapshot } from "../snapshot/take.ts";
import { runInSandbox } from "./run-in-sandbox.ts";

/** Something that works on this machine, and not in the sandbox. */
export interface ToolchainFault {
  /** What was tried, such as "listen on a port". */
  what: string;
  /** The end of what it printed. */
  output: string;
}

const deadlineMs = 60_000;

/** Has each installed toolchain do a small piece of real work in the sandbox. */
export function tryToolchains(sandbox: Sandbox): Promise<ToolchainFault[]> {
  const trials = toolchains.trials().filter(({ program }) => findProgram(program));
  return withTempDir((folder) =>
    withFolderRepository(folder, async (repository) => {
      const snapshot = await takeSnapshot(repository);
      const run = (place: Sandbox, script: string) =>
        runInSandbox({ snapshot, sandbox: place, argv: ["sh", "-c", script], cwd: ".", deadlineMs, withGit: true });

      const together = await run(sandbox, trials.map(({ script }) => `(${script})`).join(" && "));
      const faults: ToolchainFault[] = [];
      for (const { what, script } of together.exitCode === 0 ? [] : trials) {
        const { exitCode, output } = await run(sandbox, script);
        if (exitCode === 0 || (await run(copySandbox, script)).exitCode !== 0) continue;
        faults.push({ what, output: output.trim().slice(-300) });
      }
      return faults;
    }),
  );
}
