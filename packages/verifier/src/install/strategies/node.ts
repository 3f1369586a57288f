import { dirname, join } from "node:path";
import { isWithin } from "@crossexamine/core/internal";
import * as z from "zod/mini";
import { readManifest } from "../../discovery/manifests.ts";
import { lockfiles, packageManager } from "../../discovery/npm.ts";
import { nativeSource } from "../../run/generated-output.ts";
import { outputFolder } from "../../run/installed.ts";
import { isTestPath } from "../../runners/languages.ts";
import { matching, present, type Site, type Strategy } from "../strategy.ts";
import { managerFor, toolsFolder } from "./node-managers.ts";

const Ranges = z.catch(z.record(z.string(), z.string()), {});
const Manifest = z.object({
  packageManager: z.catch(z.string(), ""),
  workspaces: z.optional(z.unknown()),
  main: z.optional(z.unknown()),
  exports: z.optional(z.unknown()),
  dependencies: Ranges,
  devDependencies: Ranges,
  optionalDependencies: Ranges,
  peerDependencies: Ranges,
});
type Package = z.infer<typeof Manifest> & { folder: string };

const locks = Object.values(lockfiles)
  .flat()
  .filter((name) => name !== "pnpm-workspace.yaml");
const settings = ["pnpm-workspace.yaml", ".npmrc", ".yarnrc", ".yarnrc.yml", ".pnpmfile.cjs", "bunfig.toml"];
/** What install scripts commonly turn into files among the dependencies. */
const scriptInput = /(?:^|\/)patches\/|\.prisma$/;

const rangesOf = (each: Package) =>
  Object.values({
    ...each.peerDependencies,
    ...each.optionalDependencies,
    ...each.devDependencies,
    ...each.dependencies,
  });

async function readPackages(site: Site, manifests: string[]): Promise<Package[]> {
  const packages: Package[] = [];
  for (const folder of manifests.map(dirname)) {
    const manifest = await readManifest(site, folder, "package.json", Manifest);
    if (manifest) packages.push({ ...manifest, folder });
  }
  return packages;
}

/** A `file:` dependency may be copied, and the copy must never serve a state in which it differs. */
function localSources(site: Site, packages: Package[], linksFolders: boolean): string[] {
  const sources = packages.flatMap((each) =>
    rangesOf(each).flatMap((range) =>
      /^(?:file:|\.\.?\/)/.test(range) ? join(each.folder, range.replace(/^file:/, ""), ".") : [],
    ),
  );
  const isSource = (path: string) =>
    sources.some((source) => (linksFolders ? path === source : isWithin(path, source)));
  return [...site.paths].filter(isSource);
}

function unbuiltOutput(site: Site, packages: Package[]): string[] {
  const named = packages.flatMap(({ folder, main, exports }) =>
    [...JSON.stringify([main, exports]).matchAll(/"(?:\.\/)?([\w-]+)\//g)].flatMap(([, name = ""]) =>
      outputFolder.test(name) ? join(folder, name) : [],
    ),
  );
  return [...new Set(named)].filter((folder) => ![...site.paths].some((path) => isWithin(path, folder)));
}

export const node: Strategy = {
  manifests: ["package.json"],
  separators: locks,
  async recipeFor(site) {
    const [root] = await readPackages(site, ["package.json"]);
    const isWorkspace = root?.workspaces !== undefined || site.paths.has("pnpm-workspace.yaml");
    if (root && !isWorkspace && rangesOf(root).length === 0) return undefined;
    const members = isWorkspace ? matching(site, /\/package\.json$/).filter((path) => !isTestPath(path)) : [];
    const packages = [...(root ? [root] : []), ...(await readPackages(site, members))];

    const name = await packageManager(site, ".");
    const { steps, installEnv, lock } = await managerFor(site, name, root?.packageManager);
    const pinning = present(site, ...locks);
    return {
      strategy: lock ? name : `${name} without a lockfile`,
      markers: ["package.json", ...pinning, ...members],
      lockfiles: pinning,
      inputs: [
        ...present(site, ...settings),
        ...matching(site, scriptInput),
        ...localSources(site, packages, name === "npm" && !site.paths.has(".npmrc")),
        ...(present(site, "binding.gyp", "Cargo.toml").length > 0 ? matching(site, nativeSource) : []),
      ],
      steps,
      installEnv: { ...installEnv, HUSKY: "0", npm_config_audit: "false", npm_config_fund: "false" },
      products: [toolsFolder],
      programFolders: [join(toolsFolder, "node_modules/.bin")],
      unbuilt: unbuiltOutput(site, packages),
    };
  },
};
