import { mkdirSync } from "node:fs";
import { homedir } from "node:os";
import { dirname, isAbsolute, join, normalize } from "node:path";
import { InputError } from "@crossexamine/core";
import { type ProcessResult, withTempDir } from "@crossexamine/watchdog";
import { launch } from "../sandbox/launch.ts";
import { inPlace, type Job, runFolder } from "../sandbox/sandbox.ts";
import { withScratch } from "../snapshot/store.ts";
import { type Checkout, claimCheckout, parkCheckout } from "./checkout.ts";
import { hostVariables } from "./environment.ts";
import { furnishWithClones, furnishWithOverlays, writtenFiles } from "./furnish.ts";
import { linkedHome, toolchainMounts } from "./home.ts";
import { gatherProvisions, type Provisions, type Run } from "./provisions.ts";
import { pathReplacer } from "./repoint.ts";

export interface SandboxRun extends Run {
  deadlineMs: number;
  /** Variables for the command. */
  env?: Record<string, string>;
  /** Laid over the snapshot, by path relative to the repository root. */
  files?: Record<string, string | Uint8Array>;
  /** A folder that the command can write to, and one that it can only read. Each keeps its path inside. */
  outputDir?: string;
  helpersDir?: string;
  recordWrites?: boolean;
}

export interface SandboxResult extends ProcessResult {
  /** Where the command saw the repository. Output names the real one, but a report that the command wrote names this. */
  root: string;
  /** With `recordWrites` and overlays: the files that the command wrote or deleted, dependencies aside. */
  written?: string[];
}

const outputBytes = 4 * 1024 * 1024;
/** Compilers and quiet reporters say nothing for minutes. */
const idleMs = 10 * 60 * 1000;

function requireInside(path: string): void {
  if (!isAbsolute(path) && normalize(path).split("/")[0] !== "..") return;
  throw new InputError(`${path} lies outside the repository.`, "Give a path relative to the repository root.");
}

const mapValues = (values: Record<string, string>, change: (value: string) => string) =>
  Object.fromEntries(Object.entries(values).map(([name, value]) => [name, change(value)]));

function makeFolder(...parts: string[]): string {
  mkdirSync(join(...parts), { recursive: true });
  return join(...parts);
}

async function prepareJob(run: SandboxRun, provisions: Provisions, checkout: Checkout, scratch: string): Promise<Job> {
  const { layout } = run.sandbox;
  const furnishing = { checkout, provisions, scratch, files: run.files ?? {}, signal: run.signal };
  const furnished = await (layout === "overlay"
    ? furnishWithOverlays(furnishing)
    : furnishWithClones(furnishing, layout === "relocate"));
  const job: Job = {
    ...furnished,
    argv: [...run.argv],
    cwd: join(furnished.project.target, run.cwd),
    env: { ...provisions.env, HOME: homedir() },
    hostVariables,
    toolchains: await toolchainMounts(provisions.toolchains, scratch),
    readOnly: run.helpersDir ? [run.helpersDir] : [],
    writable: run.outputDir ? [inPlace(run.outputDir)] : [],
    allowNetwork: run.allowNetwork ?? false,
  };
  if (layout === "overlay" && run.recordWrites) {
    job.recordWritesIn = join(scratch, "writes");
    for (const part of ["upper", "work"]) makeFolder(job.recordWritesIn, part);
  }
  if (layout !== "overlay") {
    // Go cannot work from a read-only build cache, so the checkout keeps one of its own.
    const goCache = runFolder(run.sandbox, makeFolder(checkout.folder, "go-build"));
    job.writable.push(goCache);
    job.env.GOCACHE = goCache.target;
  }
  if (layout === "relocate") {
    const folders = { HOME: linkedHome(job.toolchains, scratch), TMPDIR: makeFolder(scratch, "tmp") };
    const intoCopy = pathReplacer([run.snapshot.repository.root], checkout.files);
    job.writable.push(...Object.values(folders).map(inPlace));
    job.argv = job.argv.map(intoCopy);
    job.env = { ...mapValues(job.env, intoCopy), ...folders, GIT_CEILING_DIRECTORIES: dirname(checkout.files) };
  }
  return job;
}

/** Runs a command in a disposable copy of a snapshot. Any number of runs may go on at once. */
export async function runInSandbox(run: SandboxRun, gathered?: Provisions): Promise<SandboxResult> {
  for (const path of [run.cwd, ...Object.keys(run.files ?? {})]) requireInside(path);
  const { snapshot, sandbox, signal, deadlineMs } = run;
  const { repository } = snapshot;
  const provisions = gathered ?? (await gatherProvisions(run));

  async function execute(scratch: string): Promise<SandboxResult> {
    const checkout = claimCheckout(snapshot, sandbox.layout, scratch);
    const job = await prepareJob(run, provisions, checkout, scratch);
    const root = job.project.target;
    const variables = mapValues(run.env ?? {}, pathReplacer([repository.root], root));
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
