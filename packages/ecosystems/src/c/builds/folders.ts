// The build folders in the user's working tree.
import { join } from "node:path";
import * as z from "zod/mini";
import { jsonOf, namesIn, pathsIn, statOf, textOf } from "../../host/disk.ts";
import { type System, systems } from "../systems.ts";

/** The file that shows that a folder has been configured. */
export const marks = { cmake: "CMakeCache.txt", meson: "meson-info/meson-info.json" };

export const systemOfFolder = (folder: string): System | undefined =>
  systems.find((system) => statOf(join(folder, marks[system]))?.isFile());

/** Presets put their build folders one or two levels down, as in `out/build/debug`. */
export function configuredIn(folder: string, depth = 2): string[] {
  if (systemOfFolder(folder)) return [folder];
  const inner = depth === 0 ? [] : pathsIn(folder).filter((path) => statOf(path)?.isDirectory());
  return inner.flatMap((path) => configuredIn(path, depth - 1));
}

/** How the user has set up a build folder. */
export interface Setup {
  /** The folder of sources and its own place, as it names them. */
  source?: string;
  place?: string;
  /** The user's switches, build type and generator, as arguments. Other entries may name a path, or hold a secret. */
  choices: string[];
  /** It holds the sources that FetchContent has downloaded. */
  hasDownloads: boolean;
}

function cmakeSetup(folder: string): Setup {
  const cache = textOf(join(folder, marks.cmake)) ?? "";
  const entry = (name: string) => new RegExp(`^${name}:\\w+=(.+)$`, "m").exec(cache)?.[1];
  const generator = entry("CMAKE_GENERATOR");
  const chosen = cache.match(/^(?:(?!CMAKE_)\w+:BOOL|CMAKE_(?:BUILD_TYPE|CXX_STANDARD):\w+)=\w+$/gm) ?? [];
  return {
    source: entry("CMAKE_HOME_DIRECTORY"),
    place: entry("CMAKE_CACHEFILE_DIR"),
    choices: [...(generator ? ["-G", generator] : []), ...chosen.map((each) => `-D${each}`)],
    hasDownloads: namesIn(join(folder, "_deps")).some((name) => name.endsWith("-src")),
  };
}

const MesonInfo = z.object({ directories: z.object({ source: z.string(), build: z.string() }) });

function mesonSetup(folder: string): Setup {
  const { source, build } = MesonInfo.safeParse(jsonOf(join(folder, marks.meson))).data?.directories ?? {};
  const given = textOf(join(folder, "meson-private/cmd_line.txt")) ?? "";
  const chosen =
    given.match(/^(?:\w+ = (?:true|false|enabled|disabled)|(?:buildtype|c_std|cpp_std) = [\w+]+)$/gm) ?? [];
  const choices = chosen.map((each) => `-D${each.replace(" = ", "=")}`);
  return { source, place: build, choices, hasDownloads: false };
}

/** Undefined unless this build system has configured the folder. */
export const setupOf = (system: System, folder: string): Setup | undefined =>
  systemOfFolder(folder) === system ? { cmake: cmakeSetup, meson: mesonSetup }[system](folder) : undefined;
