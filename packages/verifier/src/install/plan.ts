import { basename, dirname, join } from "node:path";
import { pathsBelow } from "../discovery/manifests.ts";
import { digestOf } from "../run/files.ts";
import { isTestPath } from "../runners/languages.ts";
import { foldersAbove, openProject } from "../runners/project.ts";
import { findProgram } from "../sandbox/programs.ts";
import type { Sandbox } from "../sandbox/sandbox.ts";
import { parseTree } from "../snapshot/read.ts";
import type { Snapshot } from "../snapshot/snapshot.ts";
import { storeGit } from "../snapshot/store.ts";
import { cargo } from "./strategies/cargo.ts";
import { go } from "./strategies/go.ts";
import { node } from "./strategies/node.ts";
import { python } from "./strategies/python.ts";
import type { Recipe, Site, Strategy } from "./strategy.ts";

const strategies = [node, python, go, cargo];

/** Manifests in these folders describe no code that the project's tests run. */
const asides =
  /(?:^|\/)(?:\.[^/]+|node_modules|vendor|third[-_]party|docs?|website|examples?|samples?|demos?|templates?|fixtures?|bench(?:marks?)?|fuzz)\//;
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

function projectFolders(paths: ReadonlySet<string>, { manifests, separators }: Strategy): string[] {
  const found = [...paths].filter(
    (path) => manifests.includes(basename(path)) && !asides.test(path) && !isTestPath(path),
  );
  const folders = new Set(found.map(dirname));
  const standsAlone = (folder: string) =>
    !foldersAbove(folder).some((outer) => folders.has(outer)) ||
    separators.some((name) => paths.has(join(folder, name)));
  return [...folders].filter(standsAlone).sort((a, b) => foldersAbove(a).length - foldersAbove(b).length);
}

/** What would be installed for a snapshot: a plan for each project, the outermost of each language first. */
export async function planInstall(snapshot: Snapshot, sandbox?: Sandbox): Promise<Plan[]> {
  const { repository, tree } = snapshot;
  const [project, listing] = await Promise.all([
    openProject(snapshot),
    storeGit(repository, ["ls-tree", "-r", "-z", tree]),
  ]);
  const ids = new Map(parseTree(listing).map(({ path, id }) => [path, id]));
  const files = { paths: project.files, read: project.read };
  // Native modules and virtual environments fit only the tools that made them, and scripts name the root.
  const setting = [repository.root, sandbox?.identity, process.versions.modules, findProgram("python3")];

  const plans: Plan[] = [];
  for (const strategy of strategies) {
    for (const folder of projectFolders(files.paths, strategy).slice(0, mostProjects)) {
      const site: Site = {
        paths: new Set(pathsBelow(files, folder)),
        read: (path) => files.read(join(folder, path)),
        folder: join(repository.root, folder),
        hasProgram: (name) => sandbox?.isolation !== "container" && findProgram(name) !== undefined,
      };
      const recipe = await strategy.recipeFor(site);
      if (!recipe) continue;
      const { markers, lockfiles, inputs = [], steps } = recipe;
      const contentOf = (paths: string[]) => paths.map((path) => [path, ids.get(join(folder, path))]);
      const key = digestOf([setting, folder, steps, contentOf([...markers, ...inputs])]).slice(0, 24);
      plans.push({ ...recipe, folder, key, versions: digestOf(contentOf(lockfiles.length > 0 ? lockfiles : markers)) });
    }
  }
  return plans;
}
