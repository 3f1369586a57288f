import { mkdirSync } from "node:fs";
import { dirname, join } from "node:path";
import type { OnProgress, Setup } from "@crossexamine/core";
import { openStateFolder, removeTree, withTempDir } from "@crossexamine/watchdog";
import { type Checkout, syncCheckout } from "../run/checkout.ts";
import { cloneFiles, moved, writeInside } from "../run/files.ts";
import { readdress } from "../run/repoint.ts";
import { installsOf } from "../snapshot/prune.ts";
import type { Snapshot } from "../snapshot/snapshot.ts";
import { withScratch } from "../snapshot/store.ts";
import { diagnose } from "./diagnose.ts";
import type { Plan } from "./plan.ts";
import { findProducts } from "./products.ts";
import { type InstallSettings, runSteps, type StepsOutcome } from "./run-steps.ts";
import { filesIn, findPart, storePart } from "./stored.ts";

const logNameOf = (key: string) => `${key}.log`;

/** The masked output of the commands that failed. */
export const installLogOf = ({ repository }: Snapshot, key: string): string =>
  join(installsOf(repository), logNameOf(key));

async function keepProducts(checkout: Checkout, plan: Plan, settings: InstallSettings, diagnostic?: string) {
  const { snapshot, files } = checkout;
  const { repository } = snapshot;
  const { kept, built } = await findProducts(checkout, plan);
  if (settings.sandbox.layout === "relocate") await readdress(files, kept, repository.root, settings.signal);
  await withScratch(repository, async (scratch) => {
    const draft = join(scratch, "part");
    for (const path of kept) {
      const [source, target] = [join(files, path), join(filesIn(draft), path)];
      mkdirSync(dirname(target), { recursive: true });
      if (!moved(source, target)) await cloneFiles(source, target, settings.signal);
    }
    const { folder, env = {}, programFolders = [], unbuilt = [] } = plan;
    storePart(repository, plan.key, draft, {
      kept,
      unbuilt: [...built, ...unbuilt.map((path) => join(folder, path))],
      env,
      programFolders: programFolders.map((path) => join(repository.root, folder, path)),
      diagnostic,
    });
  });
}

function diagnosticOf({ installed, mishaps }: StepsOutcome): string | undefined {
  const cause = mishaps.at(-1);
  return cause && `${installed ? "Installed, although " : ""}${diagnose(cause)}`;
}

async function install(snapshot: Snapshot, plan: Plan, settings: InstallSettings, scratch: string) {
  const folder = join(scratch, "checkout");
  const checkout = { snapshot, folder, files: join(folder, "files") };
  mkdirSync(checkout.files, { recursive: true });
  await syncCheckout(checkout, { signal: settings.signal });
  for (const [path, text] of Object.entries(plan.files ?? {}))
    writeInside(checkout.files, join(plan.folder, path), text);

  const outcome = await runSteps(plan, checkout, settings, scratch);
  const log = outcome.mishaps.map(({ argv, output }) => `$ ${argv.join(" ")}\n${output}`).join("\n");
  if (log) openStateFolder(installsOf(snapshot.repository)).writeRaw(logNameOf(plan.key), log);
  const diagnostic = diagnosticOf(outcome);
  if (outcome.installed) await keepProducts(checkout, plan, settings, diagnostic);
  return { result: outcome.installed ? "installed" : "failed", diagnostic } as const;
}

/** Installs one project's dependencies in a disposable copy, unless an equal plan has been carried out before. */
export async function carryOut(
  snapshot: Snapshot,
  plan: Plan,
  settings: InstallSettings & { onProgress?: OnProgress },
): Promise<Setup> {
  const { repository, tree } = snapshot;
  const { strategy, key } = plan;
  const started = performance.now();
  const earlier = findPart(repository, key);
  if (!earlier) {
    // Whatever lies there is damaged, and would keep the new part from its place.
    removeTree(join(installsOf(repository), key));
    settings.onProgress?.({ type: "setup_started", strategy });
  }

  const work = (scratch: string) => install(snapshot, plan, settings, scratch);
  const outcome = earlier
    ? ({ result: "reused", diagnostic: earlier.diagnostic } as const)
    : await (settings.sandbox.layout === "relocate" ? withTempDir(work) : withScratch(repository, work));
  const markers = plan.markers.slice(0, 12).map((path) => join(plan.folder, path));
  const setup = { tree, markers, strategy, key, durationMs: Math.round(performance.now() - started), ...outcome };
  settings.onProgress?.({ type: "setup_finished", setup });
  return setup;
}
