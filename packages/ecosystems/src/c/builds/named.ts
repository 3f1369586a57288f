import { posix } from "node:path";
import { allValues } from "../../commands/arguments.ts";
import type { ProjectFiles } from "../../contract/project.ts";
import { foldersUp } from "../../files/project.ts";
import { readPresets } from "../presets.ts";
import { type System, systems, topFolderOf } from "../systems.ts";

/** A build folder, and what it is built from. Paths start at the root. */
export interface BuildPlace {
  system: System;
  source: string;
  folder: string;
  /** The preset that configures it. */
  preset?: string;
}

/** The folder in which a build tool is told to work, from its own. Undefined for another command. */
export function folderNamedBy([program = "", ...args]: readonly string[]): string | undefined {
  const tool = posix.basename(program);
  if (tool === "ctest") return allValues(args, ["--test-dir"])[0] ?? ".";
  if (tool === "cmake") return allValues(args, ["--build"])[0];
  const builds = /^(?:ninja|make)$/.test(tool) || (tool === "meson" && /^(?:compile|test)$/.test(args[0] ?? ""));
  return builds ? (allValues(args, ["-C"])[0] ?? ".") : undefined;
}

const systemOfTool: Partial<Record<string, System>> = { ctest: "cmake", cmake: "cmake", make: "cmake", meson: "meson" };

/** The build folder in which a command works. `configured` tells which system has set up a folder already. */
export async function placeNamedBy(
  { argv, cwd }: { argv: readonly string[]; cwd: string },
  project: ProjectFiles,
  configured: (folder: string) => System | undefined,
): Promise<BuildPlace | undefined> {
  const [named, tool] = [folderNamedBy(argv), posix.basename(argv[0] ?? "")];
  if (named === undefined || posix.isAbsolute(named)) return undefined;
  const [presetName] = allValues(argv, ["--preset"]);
  if (presetName !== undefined) {
    const presets = await readPresets(project, cwd);
    const found = presets.find(({ builds, tests }) => (tool === "ctest" ? tests : builds).includes(presetName));
    return found && { system: "cmake", source: cwd, folder: found.folder, preset: found.preset };
  }
  // CTest and make also work in a folder below the one that was configured.
  const above = foldersUp(posix.join(cwd, named));
  const folder = above.find(configured) ?? above[0];
  if (folder === undefined) return undefined;
  const known = configured(folder) ?? systemOfTool[tool];
  for (const system of known ? [known] : systems) {
    const source = topFolderOf(system, project, folder);
    if (source !== undefined) return { system, source, folder };
  }
  return undefined;
}
