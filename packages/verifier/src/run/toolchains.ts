import { existsSync } from "node:fs";
import { homedir, tmpdir } from "node:os";
import { basename, dirname, join, resolve } from "node:path";
import { isWithin } from "@crossexamine/core";
import { type RunNeeds, toolchains } from "@crossexamine/ecosystems";
import { findProgram, linkChain, namesIn, pathFolders, realPathOf } from "@crossexamine/ecosystems/kit";

/** Paths outside the repository that a check needs. */
export interface Toolchains {
  readOnly: string[];
  /** Useful only where the tool can write to them. */
  caches: string[];
  /** The real files of the known programs that were found, which differ when a tool is upgraded. */
  programs: string[];
  /** The same for the program that the command starts. */
  started: string[];
}

/** The parts of an installation such as `~/opt/tool`. Its `etc` and loose files are where credentials would be. */
const installationParts = ["lib", "lib64", "libexec", "include", "share"];

/** What a version manager's shims call, wherever the manager is installed. */
const managerParts = ["shims", "bin", "libexec", "versions", "version", "installs", "plugins"];

function installationOf(programFolder: string): string[] {
  const prefix = dirname(programFolder);
  const below = (parts: string[]) =>
    [...parts, ...toolchains.list("installationParts")].map((part) => join(prefix, part));
  if (isWithin(homedir(), prefix)) return [programFolder];
  if (basename(programFolder) === "shims") return below(managerParts);
  if (basename(programFolder) !== "bin") return [programFolder];
  // `~/.local/share` holds every application's data.
  if (basename(prefix) === ".local") return [programFolder, join(prefix, "lib")];
  if (toolchains.list("installationMarks").some((mark) => existsSync(join(prefix, mark)))) return [prefix];
  return [programFolder, ...below(installationParts)];
}

function needsOf(program: string): string[] {
  // A program that lies among installed packages loads its neighbours.
  const parts = program.split("/");
  const packages = parts.slice(0, -1).findIndex((part) => toolchains.list("packageFolders").includes(part));
  if (packages !== -1) return [parts.slice(0, packages + 1).join("/")];
  return basename(dirname(program)) === "bin" ? installationOf(dirname(program)) : [program];
}

function outermost(paths: string[]): string[] {
  const unique = [...new Set(paths)];
  return unique.filter((path) => !unique.some((other) => other !== path && isWithin(path, other)));
}

/** WSL appends the PATH of Windows, whose folders hold that user's files and no program that a sandbox can start. */
export const shownPathFolders = (): string[] =>
  pathFolders().filter((folder) => !(process.env.WSL_DISTRO_NAME && /^\/mnt\/[a-z]\//.test(folder)));

export function findToolchains(
  root: string,
  program: string,
  needs: Required<RunNeeds>,
  hasOverlays = false,
): Toolchains {
  const folders = shownPathFolders();
  const ownPrograms = [join(homedir(), ".local/bin"), join(homedir(), "bin")].flatMap(namesIn);
  const filesOf = (names: string[]) =>
    names
      .flatMap((name) => findProgram(name, folders) ?? [])
      .filter((path) => !isWithin(path, root))
      .flatMap(linkChain);
  const programs = [...filesOf([...toolchains.list("programs"), ...ownPrograms]), ...needs.programs];
  const started = filesOf(program.includes("/") ? [] : [program]);

  const usable = (paths: string[]) => {
    const withRealPaths = [...new Set(paths)]
      .filter(existsSync)
      .flatMap((path) => [resolve(path), realPathOf(path) ?? path]);
    const tooWide = (path: string) =>
      [homedir(), tmpdir(), root].some((inner) => isWithin(realPathOf(inner) ?? inner, realPathOf(path) ?? path));
    return outermost([...new Set(withRealPaths)].filter((path) => !isWithin(path, root) && !tooWide(path)));
  };
  const homes = toolchains.homes();
  const partsOf = (needsWrites: boolean) =>
    homes
      .filter((tool) => !!tool.needsWrites === needsWrites)
      .flatMap(({ folder, parts = ["."] }) => parts.map((part) => join(folder, part)));
  const declared = toolchains.list("installationVariables").flatMap((name) => {
    const prefix = process.env[name];
    return prefix ? join(prefix, "bin") : [];
  });

  return {
    readOnly: usable([
      ...partsOf(false),
      ...(hasOverlays ? [] : homes.flatMap(({ withoutWrites }) => withoutWrites?.() ?? [])),
      ...[...folders, ...declared].flatMap(installationOf),
      ...[...started, ...programs].flatMap(needsOf),
      ...needs.readOnly,
    ]),
    caches: usable(partsOf(true)),
    programs: [...new Set(programs)],
    started,
  };
}
