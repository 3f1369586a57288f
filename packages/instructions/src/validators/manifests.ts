import { once } from "@crossexamine/core/internal";
import type { Ecosystem, TaskInventory, TaskNames } from "@crossexamine/ecosystems";
import { ownerOf } from "../known/manifests.ts";
import { plainName } from "../known/packages.ts";
import { remembered } from "../project/batch.ts";
import { folderOf } from "../project/paths.ts";
import type { Project } from "../project/project.ts";
import { unique } from "../text.ts";
import { type VersionIndex, versionsOf } from "./declared-versions.ts";

export interface Declaration {
  name: string;
  file: string;
  ecosystem: Ecosystem;
}

/** What all of a project's manifests say. Each file is read once. */
export interface ManifestIndex {
  versions: VersionIndex;
  /** The project's own packages in one ecosystem. */
  packagesOf(ecosystem: Ecosystem): Promise<{ folder: string; name: string | undefined }[]>;
  taskNamesIn(inventory: TaskInventory, path: string): Promise<TaskNames>;
  declarations(): Promise<Declaration[]>;
  /** The declarations of a package with this name, or of one that has the name as its scope or as a part. */
  declaring(name: string): Promise<Declaration[]>;
  /** The ecosystems whose dependencies the project lists. */
  ecosystems(): ReadonlySet<Ecosystem>;
}

/** A package answers to its whole name, to its scope and to each word in it, but not to the host in its address. */
function aliasesOf(name: string): string[] {
  const segments = name.replace(/^[\w.]+\.\w+\//, "").split("/");
  return [name, ...segments, ...segments.flatMap((segment) => segment.split(/[-_]/))].map(plainName);
}

export function manifestsOf(project: Project): ManifestIndex {
  const files = once(() =>
    [...project.paths].flatMap((file) => {
      const ecosystem = ownerOf(file);
      return ecosystem ? { file, ecosystem } : [];
    }),
  );
  const packageIn = remembered(({ manifests }: Ecosystem) =>
    remembered(async (folder) => manifests?.packageIn?.(project, folder)),
  );
  const taskNames = remembered((inventory: TaskInventory) => remembered((path) => inventory.namesIn(project, path)));

  const declarations = once(async () => {
    const lists = files().map(async ({ file, ecosystem }) => {
      const listed = await ecosystem.manifests?.dependencyFiles?.dependenciesIn(project, file);
      const names = listed ?? (await packageIn(ecosystem)(folderOf(file)))?.dependencies ?? [];
      return names.map((name) => ({ name, file, ecosystem }));
    });
    return (await Promise.all(lists)).flat();
  });
  const byAlias = once(async () => {
    const aliases = remembered(aliasesOf);
    const groups = new Map<string, Declaration[]>();
    for (const declaration of await declarations()) {
      for (const alias of aliases(declaration.name))
        groups.set(alias, [...(groups.get(alias) ?? []).slice(0, 50), declaration]);
    }
    return groups;
  });

  return {
    versions: versionsOf(project),
    packagesOf: remembered((ecosystem: Ecosystem) => {
      const folders = unique(files().flatMap((each) => (each.ecosystem === ecosystem ? folderOf(each.file) : [])));
      return Promise.all(folders.map(async (folder) => ({ folder, name: (await packageIn(ecosystem)(folder))?.name })));
    }),
    taskNamesIn: (inventory, path) => taskNames(inventory)(path),
    declarations,
    declaring: async (name) => (await byAlias()).get(plainName(name)) ?? [],
    ecosystems: once(() => new Set(files().map(({ ecosystem }) => ecosystem))),
  };
}
