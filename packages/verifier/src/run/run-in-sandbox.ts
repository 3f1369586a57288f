import { isAbsolute, join, normalize } from "node:path";
import { InputError } from "@crossexamine/core";
import { withTempDir } from "@crossexamine/watchdog";
import { launch } from "../sandbox/launch.ts";
import { withScratch } from "../snapshot/store.ts";
import { claimCheckout, parkCheckout } from "./checkout.ts";
import { writtenFiles } from "./fill-checkout.ts";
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
    const checkout = claimCheckout(snapshot, sandbox.layout, scratch);
    const job = await prepareJob({ ...run, precompiled }, provisions, checkout, scratch);
    const root = job.project.target;
    const variables = mapValues({ ...provisions.activation, ...run.env }, pathReplacer([repository.root], root));
    const limits = { deadlineMs, idleMs, outputBytes };
    const result = await launch(sandbox, job, { scratch, variables, limits, signal });
    if (sandbox.layout === "overlay" || result.ending === "exited") parkCheckout(checkout, sandbox.layout);

    const asLive = (text: string) => text.replaceAll(root, () => repository.root);
    const written = job.recordWritesIn ? writtenFiles(join(job.recordWritesIn, "upper")).sort() : undefined;
    const [stdout, stderr, output] = [asLive(result.stdout), asLive(result.stderr), asLive(result.output)];
    return { ...result, stdout, stderr, output, root, written };
  }

  // A copy that is used where it lies must be outside the repository, or tools would find the live one above it.
  return sandbox.layout === "relocate" ? withTempDir(execute) : withScratch(repository, execute);
}
