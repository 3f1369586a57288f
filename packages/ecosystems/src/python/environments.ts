import { existsSync } from "node:fs";
import { homedir } from "node:os";
import { basename, dirname, join, resolve } from "node:path";
import { unescape as unescapeUrl } from "node:querystring";
import { isWithin } from "@crossexamine/core";
import * as z from "zod/mini";
import { jsonOf, linkChain, namesIn, pathsIn } from "../host/disk.ts";
import { findProgram } from "../host/programs.ts";
import { manifests } from "./manifests.ts";

export const virtualEnvNames = [".venv", "venv", "env"];

export const isVirtualEnv = (folder: string): boolean => existsSync(join(folder, "pyvenv.cfg"));

export function sitePackagesOf(prefix: string): string[] {
  const versions = namesIn(join(prefix, "lib")).filter((name) => /^(?:python|pypy)\d/.test(name));
  return versions.map((version) => join(prefix, "lib", version, "site-packages")).filter(existsSync);
}

/** A virtual environment is part of the repository, so its link is believed only if it ends at a Python. */
export function interpreterOf(environment: string): string[] {
  const python = join(environment, "bin", "python");
  const chain = existsSync(python) ? linkChain(python) : [];
  return chain.every((path) => /^(?:python|pypy)[\d.t]*$/.test(basename(path))) ? chain : [];
}

const DirectUrl = z.object({
  url: z.string().check(z.startsWith("file:///")),
  dir_info: z.object({ editable: z.optional(z.boolean()) }),
});

const pythonManifests = [...manifests.names, "requirements.txt"];

/** The site-packages folders outside the repository that the Python on PATH may read. */
export function outsideSitePackages(root: string, cwd: string): string[] {
  const isPython = [root, join(root, cwd)].some((folder) =>
    pythonManifests.some((name) => existsSync(join(folder, name))),
  );
  const python = isPython ? findProgram("python3") : undefined;
  if (!python || isWithin(python, root)) return [];
  const prefix = dirname(dirname(python));
  // Behind a shim, any of pyenv's versions may answer.
  const prefixes = python.includes("/shims/") ? pathsIn(join(prefix, "versions")) : [prefix];
  return [...prefixes, join(homedir(), ".local")].flatMap(sitePackagesOf);
}

/** The source folders of the repository's own packages that are installed there, and whether each is editable. */
export function ownInstalls(root: string, sitePackages: string[]): { sources: string; editable: boolean }[] {
  const records = sitePackages.flatMap(pathsIn).filter((path) => path.endsWith(".dist-info"));
  return records.flatMap((record) => {
    const file = join(record, "direct_url.json");
    const origin = existsSync(file) ? DirectUrl.safeParse(jsonOf(file)).data : undefined;
    const project = origin && resolve(unescapeUrl(origin.url.slice("file://".length)));
    if (!project || !isWithin(project, root)) return [];
    const sources = existsSync(join(project, "src")) ? join(project, "src") : project;
    return { sources, editable: !!origin.dir_info.editable };
  });
}
