import { basename, dirname, join } from "node:path";
import type { IgnoredKind, Toolchain } from "../contract/toolchain.ts";
import { pathsIn, statOf } from "../host/disk.ts";
import { configuredIn, systemOfFolder } from "./builds/folders.ts";
import { builds } from "./builds/index.ts";
import { buildFiles } from "./systems.ts";

/** Set for the run of one test file. It names the build folder, from the root, that the run starts from. */
export const buildFolderVariable = "CROSSEXAMINE_BUILD_FOLDER";

const namesPlace = /(?:Makefile2?|\.(?:cmake|txt|make|ninja|d|tcl|json))$/;

const filesBelow = (path: string): string[] =>
  statOf(path)?.isDirectory() ? pathsIn(path).flatMap(filesBelow) : [path];

const isBesideBuildFile = (path: string) => Object.values(buildFiles).some((name) => statOf(join(path, "..", name)));

function kindOfIgnored(path: string, source: string): IgnoredKind | undefined {
  if (source !== path) return undefined;
  // Meson unpacks the packages that it has downloaded beside the project's own subprojects.
  if (basename(dirname(path)) === "subprojects" && isBesideBuildFile(dirname(path)))
    return statOf(path)?.isDirectory() ? "dependencies" : undefined;
  return systemOfFolder(path) ? "output" : undefined;
}

export const toolchain: Toolchain = {
  programs: ["cmake", "ctest", "meson", "ninja", "pkg-config"],
  variables: ["CMAKE_PREFIX_PATH", "PKG_CONFIG_PATH"],
  logNames: ["Testing", "meson-logs"],
  trials: [
    { program: "cc", what: "compile C", script: "echo 'int main(void) { return 0; }' >a.c && cc a.c && ./a.out" },
  ],
  kindOfIgnored,
  isBuildFolder: (folder) => configuredIn(folder).length > 0,
  filesWithPaths: (folder) =>
    (isBesideBuildFile(folder) || systemOfFolder(folder) ? configuredIn(folder) : [])
      .flatMap(filesBelow)
      .filter((path) => namesPlace.test(path)),
  builds,
  // The user's compiler cache is not shown, and one in the sandbox's empty home folder would only cost time.
  needs: () => ({ env: { CCACHE_DISABLE: "1" } }),
  caches: async ({ root, calls }) =>
    calls
      .flatMap(({ env }) => env[buildFolderVariable] ?? [])
      .map((folder) => ({ place: join(root, folder), form: "tree", trustsTimes: "older", fills: [] })),
};
