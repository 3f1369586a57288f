// Reads Gemfiles and gemspecs line by line. They are code, so what they compute is not seen.
import { posix } from "node:path";
import type { ProjectFiles } from "../contract/project.ts";
import { findFile, pathsBelow, readText } from "../files/project.ts";

export const gemfiles = ["Gemfile", "gems.rb"];
export const lockfiles = ["Gemfile.lock", "gems.locked"];

const declaration =
  /^\s*(?:gem|\w+\.add_(?:runtime_|development_)?dependency)[ (]\s*(?:["']|%q<)([\w.-]+)["'>](?:\.freeze)?(?:, *\[?["']([^"']*))?/;

/** The gem that a line declares, with the first requirement on its version. */
export function gemOn(line: string): { name: string; requirement?: string } | undefined {
  const [, name, requirement] = declaration.exec(line) ?? [];
  return name === undefined ? undefined : { name, requirement };
}

export const gemsIn = async (project: ProjectFiles, path: string): Promise<string[]> =>
  ((await readText(project, ".", path)) ?? "").split("\n").flatMap((line) => gemOn(line)?.name ?? []);

export const gemspecsIn = (project: ProjectFiles, folder: string): string[] =>
  pathsBelow(project, folder).flatMap((path) => (/^[^/]+\.gemspec$/.test(path) ? posix.join(folder, path) : []));

/** The gems that the package in this folder declares. */
export async function gemsOf(project: ProjectFiles, folder: string): Promise<string[]> {
  const paths = [findFile(project, folder, ...gemfiles) ?? [], gemspecsIn(project, folder)].flat();
  return [...new Set((await Promise.all(paths.map((path) => gemsIn(project, path)))).flat())];
}

/** Bundler refuses to start a program that the bundle lacks, so one whose `gem` is not declared runs by itself. */
export async function bundled(project: ProjectFiles, folder: string, gem: RegExp, ...argv: string[]) {
  const locked = (await readText(project, folder, ...lockfiles))?.match(/(?<=^ {4})[\w.-]+/gm) ?? [];
  const isDeclared = [...(await gemsOf(project, folder)), ...locked].some((name) => gem.test(name));
  return isDeclared && findFile(project, folder, ...gemfiles) ? ["bundle", "exec", ...argv] : argv;
}
