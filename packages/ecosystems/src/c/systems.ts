import type { ProjectFiles } from "../contract/project.ts";
import { findFile, foldersUp, readText } from "../files/project.ts";

export type System = "cmake" | "meson";

/** Neither is a manifest, since most folders of a project have one. */
export const buildFiles = { cmake: "CMakeLists.txt", meson: "meson.build" };

export const systems: System[] = ["cmake", "meson"];

/** The outermost folder, at or above this one, that has a file of the build system. */
export const topFolderOf = (system: System, project: ProjectFiles, folder: string): string | undefined =>
  foldersUp(folder).findLast((each) => findFile(project, each, buildFiles[system]));

/** The build system whose project begins in exactly this folder. */
export const systemIn = (project: ProjectFiles, folder: string): System | undefined =>
  systems.find((system) => topFolderOf(system, project, folder) === folder);

export const makefileNames = ["GNUmakefile", "makefile", "Makefile"];

export const readMakefile = async (project: ProjectFiles, folder: string): Promise<string> =>
  (await readText(project, folder, ...makefileNames)) ?? "";
