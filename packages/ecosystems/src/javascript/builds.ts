import { posix } from "node:path";
import { isWithin } from "@crossexamine/core";
import type { Build, BuildContext } from "../contract/builds.ts";
import type { ProjectFiles } from "../contract/project.ts";
import { outputFolder } from "../files/build-output.ts";
import { foldersUp, matching } from "../files/project.ts";

import { type PackageJson, packageManager, rangesOf, readPackageJson } from "./package-json.ts";

export type Package = PackageJson & { folder: string };

export async function readPackages(project: ProjectFiles, manifests: string[]): Promise<Package[]> {
  const read = async (folder: string) => {
    const manifest = await readPackageJson(project, folder);
    return manifest ? [{ ...manifest, folder }] : [];
  };
  return (await Promise.all(manifests.map(posix.dirname).map(read))).flat();
}

/** The folders of build output through which others load the package, unless they are committed. */
export function entryOutputOf(project: ProjectFiles, { folder, main, module, types, bin, exports }: Package): string[] {
  const named = [...JSON.stringify([main, module, types, bin, exports]).matchAll(/"(?:\.\/)?([\w-]+)\//g)].flatMap(
    ([, name = ""]) => (outputFolder.test(name) ? posix.join(folder, name) : []),
  );
  return [...new Set(named)].filter((output) => ![...project.paths].some((path) => path.startsWith(`${output}/`)));
}

/** The packages, each after those of the workspace that it uses. */
function withDependencies(wanted: Package[], all: Package[]): Package[] {
  const byName = new Map(all.map((each) => [each.name, each]));
  const [seen, ordered] = [new Set<Package>(), [] as Package[]];
  function visit(each: Package | undefined): void {
    if (!each || seen.has(each)) return;
    seen.add(each);
    for (const name of Object.keys(rangesOf(each))) visit(byName.get(name));
    ordered.push(each);
  }
  for (const each of wanted) visit(each);
  return ordered;
}

/** Each package's output is made by the nearest `build` script, so that only what is stale is built again. */
export async function builds({ project, cwd, output, onlyBuilds }: BuildContext): Promise<Build[]> {
  const all = await readPackages(project, matching(project, /(?:^|\/)package\.json$/));
  const byFolder = new Map(all.map((each) => [each.folder, each]));
  const above = (path: string) => foldersUp(path).flatMap((folder) => byFolder.get(folder) ?? []);
  const home = above(cwd)[0]?.folder ?? cwd;
  const reached = withDependencies(
    all.filter(({ folder }) => isWithin(folder, home)),
    all,
  );
  const used = new Set(reached.flatMap((each) => Object.keys(rangesOf(each))));

  const found = new Map<string, Build>();
  for (const each of reached) {
    const builder = above(each.folder).find(({ scripts }) => scripts.build !== undefined);
    const entries = entryOutputOf(project, each);
    const makes = [...new Set([...output.filter((path) => above(path)[0] === each), ...entries])];
    if (!builder || makes.length === 0 || !onlyBuilds(builder.scripts.build ?? "")) continue;
    const argv = [await packageManager(project, builder.folder), "run", "build"];
    const build = found.get(builder.folder) ?? { argv, cwd: builder.folder, makes: [] };
    build.makes.push(...makes);
    if (entries.length > 0 && each.name && used.has(each.name)) build.need = "likely";
    found.set(builder.folder, build);
  }
  return [...found.values()];
}
