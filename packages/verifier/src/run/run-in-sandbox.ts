import { isAbsolute, join, normalize } from "node:path";
import { InputError } from "@crossexamine/core";
import { launch } from "../sandbox/launch.ts";
import { withPortsLocked } from "../sandbox/port-lock.ts";
import { withRelay } from "../sandbox/relay.ts";
import type { Job } from "../sandbox/sandbox.ts";
import { withoutPlaceholders } from "../snapshot/left-out.ts";
import { planCaches } from "./caches/plan.ts";
import { withCaches } from "./caches/show.ts";
import { haveEverRun, noteRun } from "./caches/traces.ts";
import { trimCaches } from "./caches/trim.ts";
import { haveRun, warmUp } from "./caches/warm-up.ts";
import { syncCheckout, withCheckout, writtenTo } from "./checkout.ts";
import { digestOf } from "./files.ts";
import { keptPaths, writtenFiles } from "./fill-checkout.ts";
import { withHomeWatched } from "./home-watch.ts";
import { LongLog } from "./long-log.ts";

import { mapValues, prepareJob, withCacheLayer } from "./prepare-job.ts";
import { gatherProvisions, type Provisions } from "./provisions.ts";
import { pathReplacer } from "./repoint.ts";
import type { SandboxResult, SandboxRun } from "./sandbox-run.ts";

const outputBytes = 4 * 1024 * 1024;
/** Compilers and quiet reporters say nothing for minutes. */
const idleMs = 10 * 60 * 1000;

/** Work in the background is often cancelled, and must not cost the next run its clones and caches. */
const endsCleanly = ["exited", "cancelled", "deadline"];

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
  const { caches, warmUps } = await planCaches(run, provisions);
  const { layout } = sandbox;

  const fills = warmUps.filter(({ isCheck }) => !isCheck);
  const versionOf = (tree: string) => digestOf([tree, run.files]);
  const forThisTree = fills.filter(({ oncePer }) => oncePer === undefined);
  const wanted = {
    snapshot: await withoutPlaceholders(snapshot),
    layout,
    argv: run.argv,
    warmthOf: (folder: string) =>
      Number(haveEverRun(warmUps, folder)) + Number(haveRun(fills, folder, versionOf(snapshot.tree))),
    isSpared: (folder: string) => !!run.sparedTree && haveRun(forThisTree, folder, versionOf(run.sparedTree)),
  };
  return withCheckout(wanted, async (checkout, places, parkAs) => {
    const { scratch } = places;
    // Only a narrowed test is repeated in rounds, and its fill compiles all that it needs.
    const isCompiled = !!run.loop && haveRun(forThisTree, checkout.folder, versionOf(snapshot.tree));
    const job = await prepareJob(run, provisions, { caches, isCompiled }, checkout, places);
    const root = job.project.target;
    const intoCopy = pathReplacer([repository.root], root);
    const startedAt = Date.now();
    const optionsFor = (env?: Record<string, string>) => ({
      scratch,
      signal,
      variables: mapValues({ ...provisions.activation, ...env }, intoCopy),
      limits: { deadlineMs: Math.max(1, startedAt + deadlineMs - Date.now()), idleMs, outputBytes },
    });
    const setting = { sandbox, checkout, provisions, caches, signal };
    const inspectAfter = await run.inspect?.(checkout);
    const cutShort = await warmUp(fills, {
      ...setting,
      job,
      scratch,
      version: versionOf(snapshot.tree),
      launch: (warming, { argv, cwd, env }) =>
        launch(sandbox, { ...warming, argv: argv.map(intoCopy), cwd: join(root, cwd) }, optionsFor(env)),
    });

    const log = new LongLog();
    const options = { ...optionsFor(run.env), onOutput: (text: string) => log.add(text) };
    const spentMs = Date.now() - startedAt;
    const launchRelayed = (each: Job) => withRelay(sandbox, each, (relayed) => launch(sandbox, relayed, options));
    // Somebody else's code is not shown even the names.
    const watchesHome = run.watchesHome && run.useGrants !== false && !repository.remote;
    const launchCheck = (cached: Job) =>
      withPortsLocked(provisions.grants.ports, signal, () => {
        const layered = layout === "overlay" && run.cache ? withCacheLayer(cached, run.cache) : cached;
        return watchesHome
          ? withHomeWatched({ sandbox, job: layered, scratch }, launchRelayed)
          : launchRelayed(layered);
      });
    const filled = warmUps.flatMap((each) => (each.isCheck ? each.caches : []));
    const result = cutShort ?? (await withCaches(job, setting, filled, launchCheck));
    if (result.ending === "exited") await inspectAfter?.(result.exitCode);

    if (result.ending === "exited") noteRun(warmUps, checkout.folder);
    trimCaches(checkout);
    if (layout === "overlay" && !job.keepsWrites) parkAs(checkout.snapshot.tree);
    else if (endsCleanly.includes(result.ending)) {
      // A parked checkout is stored, and the run may have copied a granted value into any file.
      if (provisions.grants.envFiles.length > 0) await syncCheckout(checkout, { keep: keptPaths(provisions) });
      parkAs(job.keepsWrites ? writtenTo : checkout.snapshot.tree);
    }

    const asLive = (text: string) => text.replaceAll(root, () => repository.root);
    const written = job.recordWritesIn ? writtenFiles(join(job.recordWritesIn, "upper")).sort() : undefined;
    const [stdout, stderr] = [asLive(result.stdout), asLive(result.stderr)];
    const output = asLive(result.truncated ? log.text() : result.output);
    const durationMs = (cutShort ? 0 : result.durationMs) + spentMs;
    return { ...result, stdout, stderr, output, root, written, durationMs };
  });
}
