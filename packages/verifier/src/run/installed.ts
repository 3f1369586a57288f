import { existsSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { isWithin } from "@crossexamine/core/internal";
import { locationOf } from "../git/git.ts";
import type { Repository } from "../git/repository.ts";
import { listFiles, statOf } from "../snapshot/working-files.ts";
import { digestOf, isRealFolder, namesIn, pathsIn, realPathOf, textOf } from "./files.ts";

/** An ignored file or folder that a run is given. */
export interface Carried {
  /** Relative to the repository root. */
  path: string;
  /** Its real place on this machine. */
  source: string;
  /** Changes when something is installed or built there. */
  stamp: string;
}

export interface Ignored {
  dependencies: Carried[];
  /** Cargo's `target` folders. */
  buildCaches: Carried[];
  /** Candidates only: `chooseOutput` decides which are up to date. */
  output: Carried[];
}

const dependencyFolder = /^(?:node_modules|bower_components|vendor|\.yarn|\.pnp\..+|__pypackages__)$/;
/** Written by an install, and so as current as the dependencies. */
const installProduct = /^(?:.+\.egg-info|_?_version(?:__)?\.py|next-env\.d\.ts|\.nuxt|\.svelte-kit|\.astro)$/;
export const outputFolder = /^(?:dist(?:-.+)?|build|lib|out|esm|cjs|types|gen|_*generated_*)$/;
const generatedSource = /[._](?:gen|generated|pb|pb2|pb2_grpc)\.\w+$/;
export const nativeModule = /\.(?:so|dylib|node|wasm)$/;

export const isVirtualEnv = (folder: string): boolean => existsSync(join(folder, "pyvenv.cfg"));

export function kindOf(absolute: string, source: string): keyof Ignored | undefined {
  const name = basename(absolute);
  if (isVirtualEnv(source)) return "dependencies";
  // Anyone who can edit the repository can make a link, so it must lead to what its name promises.
  if (source !== absolute) return name === "node_modules" && basename(source) === name ? "dependencies" : undefined;
  if (dependencyFolder.test(name) || installProduct.test(name)) return "dependencies";
  if (name === "target" && existsSync(join(dirname(source), "Cargo.toml"))) return "buildCaches";
  return [outputFolder, generatedSource, nativeModule].some((pattern) => pattern.test(name)) ? "output" : undefined;
}

async function listIgnored(root: string, signal?: AbortSignal, env?: Record<string, string>): Promise<string[]> {
  const ignored = await listFiles(root, ["--others", "--ignored", "--directory"], signal, env);
  const submodules = [...(textOf(join(root, ".gitmodules")) ?? "").matchAll(/^[ \t]*path[ \t]*=[ \t]*(\S(?:.*\S)?)/gm)]
    .map(([, path = ""]) => path)
    .filter((path) => join(root, path).startsWith(`${root}/`) && isRealFolder(root, path))
    .filter((path) => existsSync(join(root, path, ".git")) && join(root, path) !== `${root}/`);
  const nested = submodules.map(async (path) => {
    return (await listIgnored(join(root, path), signal)).map((inner) => join(path, inner));
  });
  return [...ignored, ...(await Promise.all(nested)).flat()];
}

/** Sorts what git ignores. Whatever is not recognised stays hidden, since that is where secrets live. */
export async function findIgnored(repository: Repository, signal?: AbortSignal): Promise<Ignored> {
  const { root } = repository;
  const found: Ignored = { dependencies: [], buildCaches: [], output: [] };
  let taken: string | undefined;
  for (const listed of await listIgnored(root, signal, locationOf(repository))) {
    const path = listed.replace(/\/$/, "");
    if (taken && isWithin(path, taken)) continue;
    const source = realPathOf(join(root, path));
    const kind = source && kindOf(join(root, path), source);
    if (!source || !kind) continue;
    found[kind].push({ path, source, stamp: digestOf(installationState(source)) });
    taken = path;
  }
  return found;
}

export function sitePackagesOf(prefix: string): string[] {
  const versions = namesIn(join(prefix, "lib")).filter((name) => /^(?:python|pypy)\d/.test(name));
  return versions.map((version) => join(prefix, "lib", version, "site-packages")).filter(existsSync);
}

/** What tools write among the dependencies as they run. */
export const toolCaches = [".cache", ".tmp", ".vite", ".vite-temp", ".vitest", "__pycache__", ".lock"];

/** Installers replace a package's folder or rewrite their own record. */
function installationState(source: string): string[] {
  if (!statOf(source)?.isDirectory()) return [`${statOf(source)?.ctimeMs}`];
  const entries = [source, ...sitePackagesOf(source)].flatMap(pathsIn);
  const packages = entries.flatMap((entry) => (basename(entry).startsWith("@") ? pathsIn(entry) : entry));
  return packages
    .filter((path) => !toolCaches.includes(basename(path)))
    .map((path) => `${path} ${statOf(path)?.ctimeMs}`);
}
