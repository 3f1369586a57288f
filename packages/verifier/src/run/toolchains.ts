import { existsSync, readlinkSync } from "node:fs";
import { homedir, tmpdir } from "node:os";
import { basename, dirname, join, resolve } from "node:path";
import { isWithin } from "@crossexamine/core/internal";
import { findProgram, pathFolders } from "../sandbox/programs.ts";
import { statOf } from "../snapshot/working-files.ts";
import { namesIn, realPathOf } from "./files.ts";
import { toolHomes } from "./known-toolchains.ts";
import { readGoSettings } from "./tool-settings.ts";

/** Paths outside the repository that a check needs. */
export interface Toolchains {
  readOnly: string[];
  /** Useful only where the tool can write to them. */
  caches: string[];
  /** The real files of the programs found, which differ when a tool is upgraded. */
  programs: string[];
}

/** Followed through their links, because scripts call them whatever the check's own program is. */
const commonPrograms = [
  ...["node", "npm", "npx", "pnpm", "yarn", "bun", "deno", "corepack", "make", "just", "mise"],
  ...["python", "python3", "pytest", "uv", "poetry", "ruff", "mypy", "go", "cargo", "java", "mvn", "gradle"],
];

/** The parts of an installation such as `~/opt/python`. Its `etc` and loose files are where credentials would be. */
const installationParts = ["lib", "lib64", "libexec", "include", "share", "pyvenv.cfg", "conda-meta"];
const wholeInstallationMarks = ["pkg/tool", "lib/jvm.cfg", "bin/m2.conf", "Cellar"];

/** What the shims of pyenv, asdf and their kin call, wherever the manager is installed. */
const managerParts = ["shims", "bin", "libexec", "versions", "version", "installs", "plugins", "pyenv.d", "rbenv.d"];

function installationOf(programFolder: string): string[] {
  const prefix = dirname(programFolder);
  if (isWithin(homedir(), prefix)) return [programFolder];
  if (basename(programFolder) === "shims") return managerParts.map((part) => join(prefix, part));
  if (basename(programFolder) !== "bin") return [programFolder];
  // `~/.local/share` holds every application's data.
  if (basename(prefix) === ".local") return [programFolder, join(prefix, "lib")];
  if (wholeInstallationMarks.some((mark) => existsSync(join(prefix, mark)))) return [prefix];
  return [programFolder, ...installationParts.map((part) => join(prefix, part))];
}

/** Every place that the links from a program pass through. */
function linkChain(program: string): string[] {
  const chain = [program];
  for (let link = program; chain.length < 10 && statOf(link)?.isSymbolicLink(); chain.push(link)) {
    link = resolve(realPathOf(dirname(link)) ?? dirname(link), readlinkSync(link));
  }
  return chain;
}

function needsOf(program: string): string[] {
  const [modules] = /^.*?\/node_modules(?=\/)/.exec(program) ?? [];
  if (modules) return [modules];
  return basename(dirname(program)) === "bin" ? installationOf(dirname(program)) : [program];
}

/** Node looks for packages in every folder above, which a worktree inside another checkout relies on. */
function modulesAbove(root: string): string[] {
  const parent = dirname(root);
  return parent === root ? [] : [join(parent, "node_modules"), ...modulesAbove(parent)];
}

function outermost(paths: string[]): string[] {
  const unique = [...new Set(paths)];
  return unique.filter((path) => !unique.some((other) => other !== path && isWithin(path, other)));
}

/** A virtual environment is part of the repository, so its link is believed only if it ends at a Python. */
function interpreterOf(environment: string): string[] {
  const python = join(environment, "bin", "python");
  const chain = existsSync(python) ? linkChain(python) : [];
  return chain.every((path) => /^(?:python|pypy)[\d.t]*$/.test(basename(path))) ? chain : [];
}

export function findToolchains(root: string, program: string, virtualEnvs: string[]): Toolchains {
  const folders = pathFolders();
  const ownPrograms = [join(homedir(), ".local/bin"), join(homedir(), "bin")].flatMap(namesIn);
  const names = [...(program.includes("/") ? [] : [program]), ...commonPrograms, ...ownPrograms];
  const found = names.flatMap((name) => findProgram(name, folders) ?? []).filter((path) => !isWithin(path, root));
  const programs = [...found.flatMap(linkChain), ...virtualEnvs.flatMap(interpreterOf)];

  const usable = (paths: string[]) => {
    const withRealPaths = [...new Set(paths)]
      .filter(existsSync)
      .flatMap((path) => [resolve(path), realPathOf(path) ?? path]);
    const tooWide = (path: string) =>
      [homedir(), tmpdir(), root].some((inner) => isWithin(realPathOf(inner) ?? inner, realPathOf(path) ?? path));
    return outermost([...new Set(withRealPaths)].filter((path) => !isWithin(path, root) && !tooWide(path)));
  };
  const homes = toolHomes(readGoSettings());
  const partsOf = (needsWrites: boolean) =>
    homes
      .filter((tool) => !!tool.needsWrites === needsWrites)
      .flatMap(({ folder, parts = ["."] }) => parts.map((part) => join(folder, part)));
  const declared = [process.env.JAVA_HOME, process.env.GOROOT, process.env.VIRTUAL_ENV].flatMap((prefix) =>
    prefix ? join(prefix, "bin") : [],
  );

  return {
    readOnly: usable([
      ...partsOf(false),
      ...[...folders, ...declared].flatMap(installationOf),
      ...programs.flatMap(needsOf),
      ...modulesAbove(root),
    ]),
    caches: usable(partsOf(true)),
    programs: [...new Set(programs)],
  };
}
