import { posix } from "node:path";
import * as z from "zod/mini";
import type { Manifests } from "../contract/manifests.ts";
import type { ProjectFiles } from "../contract/project.ts";
import { findFile, foldersUp, pathsBelow, readManifest, readText } from "../files/project.ts";
import { callsBelow, readCalls } from "./cmake-lists.ts";
import { buildFiles, makefileNames, readMakefile, type System, systemIn, systems, topFolderOf } from "./systems.ts";

const usualCommands = {
  cmake: { build: "cmake --build build", test: "ctest --test-dir build --output-on-failure" },
  meson: { build: "meson compile -C build", test: "meson test -C build --print-errorlogs" },
};

async function hasTests(system: System, project: ProjectFiles, folder: string): Promise<boolean> {
  if (system === "cmake") {
    const calls = await callsBelow(project, folder);
    return calls.some(({ name, args }) => name === "enable_testing" || (name === "include" && args[0] === "CTest"));
  }
  const files = pathsBelow(project, folder).filter((path) => posix.basename(path) === buildFiles.meson);
  const texts = await Promise.all(files.map((path) => readText(project, folder, path)));
  return texts.some((text = "") => /^[ \t]*test ?\(/m.test(text));
}

const isBuiltByMake = (project: ProjectFiles, folder: string) =>
  foldersUp(folder).findLast((each) => findFile(project, each, ...makefileNames)) === folder &&
  !systems.some((system) => topFolderOf(system, project, folder)) &&
  pathsBelow(project, folder).some((path) => /^(?:src\/)?[^/]+\.(?:c|cc|cpp|cxx)$/.test(path));

const compiles = /\b(?:CC|CXX|CFLAGS|gcc|clang)\b/;
const compilesAll = (makefile: string) => /^all ?:/m.test(makefile) && compiles.test(makefile);

const Vcpkg = z.object({ dependencies: z.array(z.union([z.string(), z.object({ name: z.string() })])) });
const usesPackage = /^(?:find_package|fetchcontent_declare|externalproject_add)$/;

/** The packages that a build file, or a part of one, asks for. */
function packagesIn(text: string, name: string): string[] {
  const groups = (pattern: RegExp) => [...text.matchAll(pattern)].map(([, found = ""]) => found);
  if (name === buildFiles.meson) return groups(/\b(?:dependency|subproject)\(\s*'([\w.+-]+)'/g);
  if (name.startsWith("conanfile.")) return groups(/(?:^|["'])([a-z][\w.+-]{1,100})\/\d/gm);
  return readCalls(text).flatMap((call) => (usesPackage.test(call.name) ? call.args.slice(0, 1) : []));
}

export const manifests: Manifests = {
  names: [],
  toolSettings: /CMakeLists\.txt|CMakePresets\.json|meson\.(?:build|options)|meson_options\.txt/,
  isProject: (project, folder) => systemIn(project, folder) !== undefined || isBuiltByMake(project, folder),
  async command(kind, project, folder) {
    const system = systemIn(project, folder);
    if (kind === "lint") return undefined;
    // Its tests are a target like any project's, and are found as a task.
    if (!system)
      return kind !== "test" && compilesAll(await readMakefile(project, folder)) ? ["make", "all"] : undefined;
    if (kind !== "test") return usualCommands[system].build.split(" ");
    return (await hasTests(system, project, folder)) ? usualCommands[system].test.split(" ") : undefined;
  },
  // A Makefile beside a build system either calls that, or builds the product by itself and few of the tests.
  async isApartFromTasks(project, folder) {
    const makefile = systemIn(project, folder) ? await readMakefile(project, folder) : "";
    return compiles.test(makefile) && !/cmake|ctest|meson|ninja/i.test(makefile);
  },
  dependencyFiles: {
    names: [...Object.values(buildFiles), "vcpkg.json", "conanfile.txt", "conanfile.py"],
    async dependenciesIn(project, path) {
      const name = posix.basename(path);
      if (name !== "vcpkg.json") return packagesIn((await readText(project, ".", path)) ?? "", name);
      const { dependencies = [] } = (await readManifest(project, ".", path, Vcpkg)) ?? {};
      return dependencies.map((each) => (typeof each === "string" ? each : each.name));
    },
  },
  declaredOn(line, path) {
    const [name] = packagesIn(line, posix.basename(path));
    return name === undefined ? undefined : { name, isCertain: true };
  },
};
