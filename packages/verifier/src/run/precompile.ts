import { mkdirSync } from "node:fs";
import { basename, delimiter, dirname, join } from "node:path";
import { isWithin } from "@crossexamine/core";
import { ecosystems, type Precompilation, toolchains } from "@crossexamine/ecosystems";
import { findProgram, pathFolders, realPathOf, statOf } from "@crossexamine/ecosystems/kit";
import { checkoutsOf } from "../snapshot/prune.ts";
import { touch, withScratch } from "../snapshot/store.ts";
import { digestOf, moved } from "./files.ts";
import { noGrants } from "./grants.ts";
import type { Provisions } from "./provisions.ts";
import type { CacheLayers, SandboxResult, SandboxRun } from "./sandbox-run.ts";

type Execute = (run: SandboxRun, provisions: Provisions) => Promise<SandboxResult>;

/** Compiling gets half of a run's time. What is left goes into another layer next time. */
const parts = ["first", "second", "third", "last"];

const underWay = new Map<string, Promise<void>>();

/** Adds one layer to those that have been made. */
async function fill(
  base: string,
  { target, folders }: CacheLayers,
  run: SandboxRun,
  provisions: Provisions,
  execute: Execute,
) {
  await withScratch(run.snapshot.repository, async (layer) => {
    const cache = { target, layer, fill: true };
    const { ending } = await execute({ ...run, precompiled: [{ target, folders }], cache }, provisions);
    mkdirSync(dirname(base), { recursive: true, mode: 0o700 });
    if (ending === "deadline") moved(join(layer, "upper"), `${base}.${parts[folders.length]}`);
    if (ending === "exited") moved(join(layer, "upper"), `${base}.last`);
  });
}

const isTaskRunner = (program: string) =>
  ecosystems().some(
    ({ source, taskRunners }) => !source && taskRunners?.some(({ programs }) => programs.includes(program)),
  );

/**
 * A run's writes to a build cache are discarded, so whatever the user's cache lacks would be compiled every time.
 * This compiles it once, in a run that starts nothing from the repository. Later runs can only read the result.
 */
export async function precompile(run: SandboxRun, provisions: Provisions, execute: Execute): Promise<CacheLayers[]> {
  const { snapshot, sandbox, signal } = run;
  const { root } = snapshot.repository;
  if (sandbox.layout !== "overlay" || snapshot.installation) return [];
  const programFolders = pathFolders().filter((folder) => !isWithin(realPathOf(folder) ?? folder, root));

  async function layersOf({ argv, cwd, cache: target, key }: Precompilation): Promise<CacheLayers> {
    const base = join(checkoutsOf(snapshot.repository), `compiled-${digestOf([target, cwd, key]).slice(0, 16)}`);
    const made = () => ({ target, folders: parts.map((part) => `${base}.${part}`).filter(touch) });
    if (statOf(`${base}.last`)) return made();

    const compiling = { snapshot, sandbox, signal, argv, cwd, deadlineMs: Math.ceil(run.deadlineMs / 2) };
    const bare = {
      ...provisions,
      grants: noGrants,
      activation: {},
      env: { ...provisions.env, PATH: programFolders.join(delimiter) },
    };
    const filling = underWay.get(base) ?? fill(base, made(), compiling, bare, execute);
    underWay.set(base, filling);
    await filling.finally(() => underWay.delete(base));
    return made();
  }

  const program = basename(run.argv[0] ?? "");
  const find = (name: string) => findProgram(name, programFolders);
  const wanted = toolchains.precompilations({
    root,
    cwd: run.cwd,
    program,
    isTaskRunner: isTaskRunner(program),
    findProgram: find,
  });
  return Promise.all(wanted.map(layersOf));
}
