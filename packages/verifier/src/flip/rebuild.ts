import { mkdirSync } from "node:fs";
import { join } from "node:path";
import type { Side } from "@crossexamine/core";
import { ecosystems, quote } from "@crossexamine/ecosystems";
import { isRealFolder } from "../run/files.ts";
import { runInSandbox } from "../run/run-in-sandbox.ts";
import type { Carried } from "../snapshot/snapshot.ts";
import type { Both } from "./change.ts";
import type { Setup } from "./prepare.ts";
import type { TrialSettings } from "./trial.ts";

/** Runs inside the sandbox after the builds, with the arguments OUTPUT PATH…, and saves each path. */
const save = `output=$1; shift
n=0; for path; do [ ! -d "./$path" ] || cp -R "./$path" "$output/$n"; n=$((n + 1)); done`;

/** The builds that make these paths, each once, as shell commands. */
async function buildsOf({ project }: Setup, paths: string[]): Promise<string[]> {
  if (paths.length === 0) return [];
  const supports = await Promise.all(ecosystems().flatMap(({ tests }) => tests?.load() ?? []));
  const builds = await Promise.all(paths.flatMap((path) => supports.map(({ buildOf }) => buildOf?.(project, path))));
  const commands = builds.flatMap((build) =>
    build ? `(cd ${quote(`./${build.cwd}`)} && ${build.argv.map(quote).join(" ")}) || exit` : [],
  );
  return [...new Set(commands)];
}

async function build(
  setup: Setup,
  paths: string[],
  settings: TrialSettings,
  outputDir: string,
): Promise<Carried[] | undefined> {
  const builds = await buildsOf(setup, paths);
  if (builds.length === 0) return undefined;
  mkdirSync(outputDir);
  const argv = ["/bin/sh", "-c", [...builds, save].join("\n"), "build", outputDir, ...paths];
  const { exitCode } = await runInSandbox({
    ...settings,
    snapshot: setup.snapshot,
    files: {},
    argv,
    cwd: ".",
    outputDir,
  });
  if (exitCode !== 0) return undefined;
  // The build could leave a link there, which must not lead a mount out of the sandbox.
  return paths
    .map((path, n) => ({ path, source: join(outputDir, `${n}`), stamp: setup.snapshot.tree }))
    .filter((_, n) => isRealFolder(outputDir, `${n}`));
}

/** Builds ignored output, such as `dist`, from each side's own sources. Undefined unless both builds succeed. */
export async function rebuildOutput(
  setups: Both<Setup>,
  paths: string[],
  settings: TrialSettings,
  scratch: string,
): Promise<Both<Carried[]> | undefined> {
  const buildSide = (side: Side) => build(setups[side], paths, settings, join(scratch, side));
  const [buggy, fixed] = await Promise.all([buildSide("buggy"), buildSide("fixed")]);
  return buggy && fixed && { buggy, fixed };
}
