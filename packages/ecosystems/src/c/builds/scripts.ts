// The shell commands that set up a build folder and build in it. They run at the root.
import { availableParallelism } from "node:os";
import { posix } from "node:path";
import type { ProjectFiles } from "../../contract/project.ts";
import { readText } from "../../files/project.ts";
import { quote } from "../../shell/quote.ts";
import { readCalls } from "../cmake-lists.ts";
import { buildFiles } from "../systems.ts";
import type { Setup } from "./folders.ts";
import type { BuildPlace } from "./named.ts";

const lineOf = (argv: string[]) => argv.map(quote).join(" ");

const enablesTests = (name: string) =>
  /(?:^|[_-])(?:unit_?)?test(?:s|ing)?$/i.test(name) &&
  !/skip|disable|(?:^|_)no_|without|fuzz|cuda|gpu|perf|bench|slow|long|integration|install|network|online/i.test(name);

/** The arguments that switch on a project's tests. */
export async function testSwitches({ system, source }: BuildPlace, project: ProjectFiles): Promise<string[]> {
  if (system === "cmake") {
    const calls = readCalls((await readText(project, source, buildFiles.cmake)) ?? "");
    const names = calls.flatMap(({ name, args }) => (name.endsWith("option") ? args.slice(0, 1) : []));
    return names.filter((name) => /^\w+$/.test(name) && enablesTests(name)).map((name) => `-D${name}=ON`);
  }
  const text = (await readText(project, source, "meson.options", "meson_options.txt")) ?? "";
  return [...text.matchAll(/\boption\(\s*'([\w-]+)',\s*type ?: ?'(boolean|feature)'/g)]
    .filter(([, name = ""]) => enablesTests(name))
    .map(([, name, type]) => `-D${name}=${type === "boolean" ? "true" : "enabled"}`);
}

/** Empties the folder of all but what was downloaded into it, which could not be fetched again. */
export function clearing({ folder }: BuildPlace): string {
  const path = quote(`./${folder}`);
  return `mkdir -p ${path} && find ${path} -mindepth 1 -maxdepth 1 ! -name _deps -exec rm -rf {} + && rm -rf ${path}/_deps/*build`;
}

/** Configures an empty folder, or gives these `switches` to one that is configured. */
export function configuring({ system, source, folder, preset }: BuildPlace, switches: string[], setup?: Setup): string {
  if (system === "meson") return lineOf(["meson", "setup", "--wrap-mode=nodownload", ...switches, folder, source]);
  const offline = setup?.hasDownloads ? ["-DFETCHCONTENT_FULLY_DISCONNECTED=ON"] : [];
  const places = ["-S", source, "-B", folder, ...(preset ? ["--preset", preset] : [])];
  return lineOf(["cmake", ...places, "-DCMAKE_BUILD_RPATH_USE_ORIGIN=ON", ...offline, ...switches]);
}

/** It goes on after an error, since which one came first would differ from run to run. */
export function building({ system, folder }: BuildPlace): string {
  const [jobs, path] = [availableParallelism(), quote(folder)];
  if (system === "meson") return `ninja -C ${path} -j ${jobs} -k 0`;
  const keepGoing = `-k $([ ! -f ${quote(posix.join(folder, "build.ninja"))} ] || echo 0)`;
  return `cmake --build ${path} --parallel ${jobs} -- ${keepGoing}`;
}

/** Builds from nothing: with the user's choices, or with the tests switched on where the user has made none. */
export async function buildingAfresh(place: BuildPlace, project: ProjectFiles, setup?: Setup): Promise<string> {
  const switches = setup?.choices ?? (place.preset ? [] : await testSwitches(place, project));
  return [clearing(place), configuring(place, switches, setup), building(place)].join(" && ");
}
