import { existsSync } from "node:fs";
import { homedir } from "node:os";
import { dirname, join, resolve } from "node:path";
import { unescape as unescapeUrl } from "node:querystring";
import { isWithin } from "@crossexamine/core/internal";
import * as z from "zod/mini";
import { findProgram } from "../sandbox/programs.ts";
import { jsonOf, pathsIn } from "./files.ts";
import { sitePackagesOf } from "./installed.ts";

const DirectUrl = z.object({
  url: z.string().check(z.startsWith("file:///")),
  dir_info: z.object({ editable: z.optional(z.boolean()) }),
});

const pythonManifests = ["pyproject.toml", "setup.py", "setup.cfg", "requirements.txt"];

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
