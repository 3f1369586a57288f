import { isAbsolute, join, normalize } from "node:path";
import { InputError } from "@crossexamine/core";
import { withTempDir } from "@crossexamine/watchdog";
import { launch } from "../sandbox/launch.ts";
import { withPortsLocked } from "../sandbox/port-lock.ts";
import { withRelay } from "../sandbox/relay.ts";
import { withoutPlaceholders } from "../snapshot/left-out.ts";
import { withScratch } from "../snapshot/store.ts";
import { claimCheckout, parkCheckout, syncCheckout, writtenTo } from "./checkout.ts";
import { keptPaths, writtenFiles } from "./fill-checkout.ts";
import { LongLog } from "./long-log.ts";

import { precompile } from "./precompile.ts";
import { mapValues, prepareJob } from "./prepare-job.ts";
import { gatherProvisions, type Provisions } from "./provisions.ts";
import { pathReplacer } from "./repoint.ts";
import type { SandboxResult, SandboxRun } from "./sandbox-run.ts";

const outputBytes = 4 * 1024 * 1024;
/** Compilers and quiet reporters say nothing for minutes. */
const idleMs = 10 * 60 * 1000;

function requireInside(path: string): void {
  if (!isAbsolute(path) && normalize(path).split("/")[0] !== "..") return;
  throw new InputError(`${path} lies outside the repository.`, "Give a path relative to the repository root.");
}

/** Runs a command in a disposable copy of a snapshot. Any number of runs may go on at once. */
export async function runInSandbox(run: SandboxRun, gathered?: Provisions): Promise<SandboxResult> {
  for (const path of [run.cwd, ...Object.keys(run.files ?? {})]) requireInside(path);
  const { snapshot, sandbox, signal, deadlineMs } = run;
  const { repository } = snapshot;
  if (repository.remote && sandbox.isLastResort) {
    throw new InputError("Code from a remote repository needs a sandbox.", 'Install one, or set "sandbox": "copy".');
  }
  const provisions = gathered ?? (await gatherProvisions(run));
  const precompiled = run.precompiled ?? (await precompile(run, provisions, runInSandbox));

  async function execute(scratch: string): Promise<SandboxResult> {
    const checkout = claimCheckout(await withoutPlaceholders(snapshot), sandbox.layout, scratch);
    const job = await prepareJob({ ...run, precompiled }, provisions, checkout, scratch);
    const root = job.project.target;
    const variables = mapValues({ ...provisions.activation, ...run.env }, pathReplacer([repository.root], root));
    const limits = { deadlineMs, idleMs, outputBytes };
    const log = new LongLog();
    const options = { scratch, variables, limits, signal, onOutput: (text: string) => log.add(text) };
    const inspectAfter = await run.inspect?.(checkout);
    const result = await withPortsLocked(provisions.grants.ports, signal, () =>
      withRelay(sandbox, job, (relayed) => launch(sandbox, relayed, options)),
    );
    if (result.ending === "exited") await inspectAfter?.(result.exitCode);
    if (sandbox.layout === "overlay" && !job.keepsWrites) parkCheckout(checkout, sandbox.layout);
    else if (result.ending === "exited") {
      // A parked checkout is stored, and the run may have copied a granted value into any file.
      if (provisions.grants.envFiles.length > 0) await syncCheckout(checkout, { keep: keptPaths(provisions) });
      parkCheckout(checkout, sandbox.layout, job.keepsWrites ? writtenTo : snapshot.tree);
    }

    const asLive = (text: string) => text.replaceAll(root, () => repository.root);
    const written = job.recordWritesIn ? writtenFiles(join(job.recordWritesIn, "upper")).sort() : undefined;
    const [stdout, stderr] = [asLive(result.stdout), asLive(result.stderr)];
    const output = asLive(result.truncated ? log.text() : result.output);
    return { ...result, stdout, stderr, output, root, written };
  }

  // A copy that is used where it lies must be outside the repository, or tools would find the live one above it.
  return sandbox.layout === "relocate" ? withTempDir(execute) : withScratch(repository, execute);
}
