import { once } from "@crossexamine/core/internal";
import { type DeclaredVersion, isLockfile } from "@crossexamine/ecosystems";
import { loadFacts } from "../known/facts.ts";
import { isAlwaysIgnored, isForeign, isInSample } from "../known/files.ts";
import { plainName } from "../known/packages.ts";
import type { Project } from "../project/project.ts";
import { grouped, unique } from "../text.ts";

export interface VersionDeclaration extends DeclaredVersion {
  file: string;
  /** The file belongs to an example or a test. */
  isOfSample: boolean;
}

/** The versions of a package or a toolchain, by any of its names. */
export interface VersionIndex {
  declared(name: string): Promise<VersionDeclaration[]>;
  locked(name: string): Promise<VersionDeclaration[]>;
}

export function versionsOf(project: Project): VersionIndex {
  function lookUpIn(isWanted: (file: string) => boolean) {
    const byName = once(async () => {
      const { versionReadersOf } = await loadFacts();
      const reading = [...project.paths].flatMap((file) =>
        versionReadersOf(file).map(async ({ versionsIn }) => {
          const versions =
            isWanted(file) && !isForeign(file) && !isAlwaysIgnored(file) ? await versionsIn(project, file) : [];
          return versions.map((each) => ({ ...each, file, isOfSample: isInSample(file) }));
        }),
      );
      const declarations = (await Promise.all(reading)).flat();
      return grouped(
        declarations.flatMap((declaration) =>
          unique(declaration.names.map(plainName)).map((name) => ({ name, declaration })),
        ),
        ({ name }) => name,
      );
    });
    return async (name: string) => (await byName()).get(plainName(name))?.map(({ declaration }) => declaration) ?? [];
  }
  return { declared: lookUpIn((file) => !isLockfile(file)), locked: lookUpIn(isLockfile) };
}
