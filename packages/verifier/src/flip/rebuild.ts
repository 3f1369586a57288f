import type { Side } from "@crossexamine/core";
import { planBuilds, withBuilds } from "../run/build-output.ts";
import { gatherProvisions } from "../run/provisions.ts";
import type { Carried } from "../snapshot/snapshot.ts";
import type { Both } from "./change.ts";
import type { Setup } from "./prepare.ts";
import type { TrialSettings } from "./trial.ts";

async function build({ snapshot }: Setup, paths: string[], settings: TrialSettings): Promise<Carried[] | undefined> {
  const run = { ...settings, snapshot, argv: [], cwd: "." };
  const gathered = await gatherProvisions(run);
  // The user's output was built from one of the two sides, so both start from nothing.
  const provisions = { ...gathered, output: [], staleOutput: [...gathered.staleOutput, ...gathered.output] };
  const builds = (await planBuilds(run, provisions))
    .filter(({ makes, need }) => need || makes.some((path) => paths.includes(path)))
    .map((each) => ({ ...each, startsAfresh: true }));
  if (builds.length === 0) return undefined;
  const built = await withBuilds(run, provisions, builds);
  if (built.records.some(({ exitCode }) => exitCode !== 0)) return undefined;
  return built.provisions.output.filter(({ path }) => paths.includes(path));
}

/** Builds ignored output, such as `dist`, from each side's own sources. Undefined unless both builds succeed. */
export async function rebuildOutput(
  setups: Both<Setup>,
  paths: string[],
  settings: TrialSettings,
): Promise<Both<Carried[]> | undefined> {
  if (paths.length === 0) return undefined;
  const buildSide = (side: Side) => build(setups[side], paths, settings);
  const [buggy, fixed] = await Promise.all([buildSide("buggy"), buildSide("fixed")]);
  return buggy && fixed && { buggy, fixed };
}
