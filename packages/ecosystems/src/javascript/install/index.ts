import { join } from "node:path";
import { isWithin } from "@crossexamine/core";
import type { Installer, Site } from "../../contract/install.ts";
import { nativeSource } from "../../files/build-output.ts";
import { matching, present } from "../../files/project.ts";
import { entryOutputOf, type Package, readPackages } from "../builds.ts";
import { lockfiles as locks, packageManager, rangesOf } from "../package-json.ts";
import { managerFor, toolsFolder } from "./managers.ts";
import { registries } from "./registries.ts";

const settings = ["pnpm-workspace.yaml", ".npmrc", ".yarnrc", ".yarnrc.yml", ".pnpmfile.cjs", "bunfig.toml"];
/** What install scripts commonly turn into files among the dependencies. */
const scriptInput = /(?:^|\/)patches\/|\.prisma$/;

/** A `file:` dependency may be copied, and the copy must never serve a state in which it differs. */
function localSources(site: Site, packages: Package[], linksFolders: boolean): string[] {
  const sources = packages.flatMap((each) =>
    Object.values(rangesOf(each)).flatMap((range) =>
      /^(?:file:|\.\.?\/)/.test(range) ? join(each.folder, range.replace(/^file:/, ""), ".") : [],
    ),
  );
  const isSource = (path: string) =>
    sources.some((source) => (linksFolders ? path === source : isWithin(path, source)));
  return [...site.paths].filter(isSource);
}

export const installer: Installer = {
  cacheVariables: ["npm_config_cache", "npm_config_store_dir", "YARN_GLOBAL_FOLDER", "BUN_INSTALL_CACHE_DIR"],
  registries,
  // Native modules fit only one version of Node's interface.
  builtWith: () => process.versions.modules,
  manifests: ["package.json"],
  separators: locks,
  async recipeFor(site) {
    const [root] = await readPackages(site, ["package.json"]);
    const isWorkspace = root?.workspaces !== undefined || site.paths.has("pnpm-workspace.yaml");
    if (root && !isWorkspace && Object.keys(rangesOf(root)).length === 0) return undefined;
    const members = isWorkspace ? matching(site, /\/package\.json$/).filter((path) => !site.isTestPath(path)) : [];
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
      unbuilt: packages.flatMap((each) => entryOutputOf(site, each)),
    };
  },
};
