import { createHash } from "node:crypto";
import { join, relative } from "node:path";
import * as z from "zod/mini";
import type { OwnHome } from "../contract/toolchain.ts";
import { jsonOf, pathsIn, textOf } from "../host/disk.ts";
import { userFolder } from "../host/folders.ts";

const Lockfile = z.object({
  packages: z.record(
    z.string(),
    z.object({ resolved: z.optional(z.string()), dependencies: z.optional(z.looseObject({})) }),
  ),
});

const npmHome = () => userFolder.home(".npm");
const installations = () => pathsIn(join(npmHome(), "_npx"));

/** The tools that npx has fetched, and the answers of registries. */
export const fetchedByNpx = (): string[] => [
  ...installations().flatMap(pathsIn),
  join(npmHome(), "_cacache/content-v2"),
];

/** The cache's entries for what a registry said about the tools in one installation. npx asks for that each time. */
function entriesFor(installation: string): string[] {
  const { packages = {} } = Lockfile.safeParse(jsonOf(join(installation, "package-lock.json"))).data ?? {};
  return Object.keys(packages[""]?.dependencies ?? {}).map((name) => {
    const [registry] = (packages[`node_modules/${name}`]?.resolved ?? "").split(`/${name}/-/`);
    const key = `make-fetch-happen:request-cache:${registry}/${name.replace("/", "%2f")}`;
    const hash = createHash("sha256").update(key).digest("hex");
    return join("_cacache/index-v5", hash.slice(0, 2), hash.slice(2, 4), hash.slice(4));
  });
}

/** npm rewrites an entry of its cache as it reads it, so without overlays a run gets copies of those that npx needs. */
export const npxHome = (): OwnHome => ({
  files: Object.fromEntries(
    installations()
      .flatMap(entriesFor)
      .map((path) => [path, textOf(join(npmHome(), path)) ?? ""]),
  ),
  links: Object.fromEntries(
    installations().length > 0 ? fetchedByNpx().map((path) => [relative(npmHome(), path), path]) : [],
  ),
  keeps: [],
});
