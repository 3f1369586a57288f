import { availableParallelism } from "node:os";
import { join, posix, relative } from "node:path";
import { isWithin } from "@crossexamine/core";
import type { Build, BuildContext } from "../contract/builds.ts";
import type { Toolchain } from "../contract/toolchain.ts";
import { findFile, foldersUp } from "../files/project.ts";
import { pathsIn, statOf, textOf } from "../host/disk.ts";
import { quote } from "../shell/quote.ts";

const cacheName = "CMakeCache.txt";
const namesPlace = /(?:Makefile2?|\.(?:cmake|txt|make|ninja|d|tcl|json))$/;

const foldersIn = (folder: string) => pathsIn(folder).filter((path) => statOf(path)?.isDirectory());

/** Presets put their build folders one or two levels down, as in `out/build/debug`. */
function configuredIn(folder: string, depth = 2): string[] {
  if (statOf(join(folder, cacheName))?.isFile()) return [folder];
  return depth === 0 ? [] : foldersIn(folder).flatMap((inner) => configuredIn(inner, depth - 1));
}

const filesBelow = (path: string): string[] =>
  statOf(path)?.isDirectory() ? pathsIn(path).flatMap(filesBelow) : [path];

const entryOf = (cache: string, name: string) => new RegExp(`^${name}:\\w+=(.+)$`, "m").exec(cache)?.[1];

/** The user's switches, build type and generator. Other entries may name this machine's paths, or hold a secret. */
function choicesIn(cache: string): string[] {
  const generator = entryOf(cache, "CMAKE_GENERATOR");
  const chosen = cache.match(/^(?:(?!CMAKE_)\w+:BOOL|CMAKE_BUILD_TYPE:STRING)=\w+$/gm) ?? [];
  return [...(generator ? ["-G", generator] : []), ...chosen.map((entry) => `-D${entry}`)];
}

/** The build folder that the command names, by path from the root. */
function namedBy({ argv, cwd }: BuildContext): string | undefined {
  const name = /(?:--test-dir|--build)[ =]([\w./-]+)/.exec(argv.join(" "))?.[1];
  return name && !posix.isAbsolute(name) ? foldersUp(posix.join(cwd, name))[0] : undefined;
}

function buildOf(context: BuildContext, folder: string, output: string): Build | undefined {
  const { project, root, argv, layout } = context;
  const cache = textOf(join(root, folder, cacheName)) ?? "";
  const need = /\b(?:ctest|cmake)\b/.test(argv.join(" ")) ? "certain" : "likely";
  const build = ["cmake", "--build", folder, "--parallel", `${availableParallelism()}`];
  const isInPlace = entryOf(cache, "CMAKE_CACHEFILE_DIR") === join(root, folder);
  if (isInPlace && layout !== "relocate") return { argv: build, cwd: ".", makes: [output], need };

  // The user's folder names the working tree everywhere, and a build from it would write there.
  const home = isInPlace ? [relative(root, entryOf(cache, "CMAKE_HOME_DIRECTORY") ?? root) || "."] : [];
  const source = [...home, ...foldersUp(folder)].find((each) => findFile(project, each, "CMakeLists.txt"));
  if (source === undefined) return undefined;
  const configure = ["cmake", "-S", source, "-B", folder, "-DCMAKE_BUILD_RPATH_USE_ORIGIN=ON", ...choicesIn(cache)];
  const script = [configure, build].map((words) => words.map(quote).join(" ")).join(" && ");
  return { argv: ["sh", "-c", script], cwd: ".", makes: [output], need, startsAfresh: true };
}

async function builds(context: BuildContext): Promise<Build[]> {
  const { project, root, cwd, buildFolders: output } = context;
  const existing = output.flatMap((path) => configuredIn(join(root, path)).map((folder) => relative(root, folder)));
  const folder = namedBy(context) ?? existing.find((each) => isWithin(cwd, each)) ?? existing[0];
  if (folder === undefined || [...project.paths].some((path) => isWithin(path, folder))) return [];
  if (!existing.includes(folder) && !/\bctest\b/.test(context.argv.join(" "))) return [];
  const build = buildOf(context, folder, output.find((path) => isWithin(folder, path)) ?? folder);
  return build ? [build] : [];
}

const isBuildFolder = (folder: string) => configuredIn(folder).length > 0;

export const toolchain: Toolchain = {
  programs: ["cmake", "ctest", "ninja"],
  logNames: ["Testing"],
  trials: [
    { program: "cc", what: "compile C", script: "echo 'int main(void) { return 0; }' >a.c && cc a.c && ./a.out" },
  ],
  kindOfIgnored: (path, source) => (source === path && statOf(join(path, cacheName)) ? "output" : undefined),
  isBuildFolder,
  filesWithPaths: (folder) =>
    (statOf(join(folder, "..", "CMakeLists.txt")) || statOf(join(folder, cacheName)) ? configuredIn(folder) : [])
      .flatMap(filesBelow)
      .filter((path) => namesPlace.test(path)),
  builds,
};
