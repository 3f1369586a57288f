import { mkdirSync } from "node:fs";
import { join } from "node:path";
import type { Side } from "@crossexamine/core";
import { isRealFolder } from "../run/files.ts";
import type { Carried } from "../run/installed.ts";
import { runInSandbox } from "../run/run-in-sandbox.ts";
import { packagesAbove } from "../runners/javascript/package.ts";
import type { Both } from "./change.ts";
import type { Setup } from "./prepare.ts";
import type { TrialSettings } from "./trial.ts";

/** Runs inside the sandbox, with the arguments OUTPUT FOLDER… -- PATH…: builds in each folder, then saves each path. */
const buildAndSave = `output=$1; shift
while [ "$1" != -- ]; do (cd "./$1" && npm run build) || exit; shift; done; shift
n=0; for path; do [ ! -d "./$path" ] || cp -R "./$path" "$output/$n"; n=$((n + 1)); done`;

/** The outermost build script above each path, since a workspace's own knows the order of its packages. */
async function buildFolders({ project }: Setup, paths: string[]): Promise<string[]> {
  const above = await Promise.all(paths.map((path) => packagesAbove(project, path)));
  return [
    ...new Set(above.flatMap((packages) => packages.findLast(({ hasBuildScript }) => hasBuildScript)?.folder ?? [])),
  ];
}

async function build(
  setup: Setup,
  paths: string[],
  settings: TrialSettings,
  outputDir: string,
): Promise<Carried[] | undefined> {
  const folders = await buildFolders(setup, paths);
  if (folders.length === 0) return undefined;
  mkdirSync(outputDir);
  const argv = ["/bin/sh", "-c", buildAndSave, "build", outputDir, ...folders, "--", ...paths];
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
