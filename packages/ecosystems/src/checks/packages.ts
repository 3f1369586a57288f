import { posix } from "node:path";
import { isWithin } from "@crossexamine/core";
import { ecosystems } from "../catalogue.ts";
import { taskRunners } from "../commands/recognise.ts";
import { isManifest } from "../files/kinds.ts";
import { packagesIn } from "../files/packages.ts";
import { foldersUp } from "../files/project.ts";
import { type Context, remembered } from "./context.ts";

/** What lies below such a folder is material for something else, and may be unfinished or broken on purpose. */
export const isSample = (path: string): boolean =>
  /(?:^|\/)(?:_*(?:test[-_]?)?fixtures?_*|test[-_]?data|examples?|samples?|templates?|vendor|third[-_]party|node_modules|\{\{[^/]*)\//i.test(
    path,
  );

const isOwn = (folder: string) => !isSample(`${folder}/`) && !/(?:^|\/)(?:\.[^/]+|tests?\/[^/]+)(?:\/|$)/.test(folder);

/** The root and each folder with a manifest or a task file of the project's own, outer ones first. */
export function packageFolders({ project, folders }: Context): string[] {
  const taskFiles = new Set(taskRunners().flatMap(({ files }) => files?.names ?? []));
  const named = [...project.paths]
    .filter((path) => isManifest(path) || taskFiles.has(posix.basename(path)))
    .map(posix.dirname);
  const others = [...folders].filter((folder) =>
    ecosystems().some(({ manifests }) => manifests?.isProject?.(project, folder)),
  );
  return [...new Set([".", ...[...named, ...others].filter(isOwn).sort()])];
}

export interface Packages {
  /** The folder of the nearest package that holds the path. */
  ownerOf(path: string): string;
  /** The packages that the one in this folder, or any below it, uses, however indirectly. */
  usedBy(folder: string): Set<string>;
}

export async function readPackages(context: Context, folders: readonly string[]): Promise<Packages> {
  const all = await Promise.all(
    folders.map(async (folder) => ({ folder, infos: await packagesIn(context.project, folder) })),
  );
  // Python takes `a_b` and `A-B` for the same name.
  const plain = (name: string) => name.toLowerCase().replaceAll("_", "-");
  const byName = new Map(
    all.flatMap(({ folder, infos }) => infos.flatMap(({ name }) => (name ? [[plain(name), folder] as const] : []))),
  );
  const uses = new Map(
    all.map(({ folder, infos }) => [
      folder,
      infos.flatMap(({ dependencies }) => dependencies.flatMap((name) => byName.get(plain(name)) ?? [])),
    ]),
  );
  const ownerOf = (path: string) => foldersUp(path).find((folder) => uses.has(folder)) ?? ".";
  return {
    ownerOf,
    usedBy: remembered((folder: string) => {
      const used = new Set(
        [ownerOf(folder), ...folders.filter((each) => isWithin(each, folder))].flatMap((each) => uses.get(each) ?? []),
      );
      for (const each of used) for (const next of uses.get(each) ?? []) used.add(next);
      return used;
    }),
  };
}
