import { basename, dirname, join } from "node:path";
import {
  foldersUp,
  type Installer,
  isInstalledPackage,
  isTestPath,
  type Recipe,
  type Site,
} from "@crossexamine/ecosystems";
import { findProgram, pathsBelow } from "@crossexamine/ecosystems/kit";
import { digestOf } from "../run/files.ts";
import type { Sandbox } from "../sandbox/sandbox.ts";
import { openProject } from "../snapshot/project.ts";
import { parseTree } from "../snapshot/read.ts";
import type { Snapshot } from "../snapshot/snapshot.ts";
import { storeGit } from "../snapshot/store.ts";
import { loadInstallers } from "./registries.ts";

/** Manifests in these folders describe no code that the project's tests run. */
const asides =
  /(?:^|\/)(?:\.[^/]+|third[-_]party|docs?|website|examples?|samples?|demos?|templates?|fixtures?|bench(?:marks?)?|fuzz)\//;

const mostProjects = 8;

/** The installation of one project. */
export interface Plan extends Recipe {
  /** Relative to the repository root. */
  folder: string;
  /** Equal for two plans that would install the same. */
  key: string;
  /** Stands for the versions that it asks for, and for nothing else. */
  versions: string;
}

function projectFolders(paths: ReadonlySet<string>, { manifests, separators }: Installer): string[] {
  const found = [...paths].filter(
    (path) =>
      manifests.includes(basename(path)) && !asides.test(path) && !isInstalledPackage(path) && !isTestPath(path),
  );
  const folders = new Set(found.map(dirname));
  const standsAlone = (folder: string) =>
    !foldersUp(folder)
      .slice(1)
      .some((outer) => folders.has(outer)) || separators.some((name) => paths.has(join(folder, name)));
  return [...folders].filter(standsAlone).sort((a, b) => foldersUp(a).length - foldersUp(b).length);
}

/** What would be installed for a snapshot: a plan for each project, the outermost of each language first. */
export async function planInstall(snapshot: Snapshot, sandbox?: Sandbox): Promise<Plan[]> {
  const { repository, tree } = snapshot;
  const [project, listing] = await Promise.all([
    openProject(snapshot),
    storeGit(repository, ["ls-tree", "-r", "-z", tree]),
  ]);
  const ids = new Map(parseTree(listing).map(({ path, id }) => [path, id]));
  const installers = await loadInstallers();
  // What is installed fits only the tools that made it, and its scripts name the root.
  const setting = [repository.root, sandbox?.identity, ...installers.flatMap((each) => each.builtWith?.() ?? [])];

  const plans: Plan[] = [];
  for (const installer of installers) {
    for (const folder of projectFolders(project.paths, installer).slice(0, mostProjects)) {
      const site: Site = {
        paths: new Set(pathsBelow(project, folder)),
        read: (path) => project.read(join(folder, path)),
        isTestPath,
        folder: join(repository.root, folder),
        hasProgram: (name) => sandbox?.isolation !== "container" && findProgram(name) !== undefined,
      };
      const recipe = await installer.recipeFor(site);
      if (!recipe) continue;
      const { markers, lockfiles, inputs = [], steps } = recipe;
      const contentOf = (paths: string[]) => paths.map((path) => [path, ids.get(join(folder, path))]);
      const key = digestOf([setting, folder, steps, contentOf([...markers, ...inputs])]).slice(0, 24);
      plans.push({ ...recipe, folder, key, versions: digestOf(contentOf(lockfiles.length > 0 ? lockfiles : markers)) });
    }
  }
  return plans;
}
