import { join, posix } from "node:path";
import type { Coverage } from "../contract/coverage.ts";
import { findFile, foldersUp } from "../files/project.ts";
import { outsideSitePackages, sitePackagesOf, virtualEnvNames } from "./environments.ts";

export const coverage: Coverage = {
  inFull: async ({ argv, words }) =>
    words[0] === "tox" ? argv.filter((word) => word !== "--skip-pkg-install") : undefined,

  // An install that is not editable copies each module to the path by which it is imported.
  async installedCopies(path, root, project) {
    if (!path.endsWith(".py")) return [];
    const folders = foldersUp(posix.dirname(path));
    const base = folders.find((folder) => !findFile(project, folder, "__init__.py")) ?? ".";
    const environments = folders.flatMap((folder) => virtualEnvNames.map((name) => join(root, folder, name)));
    const isPackaged = base !== folders[0] || posix.basename(base) === "src";
    const sites = isPackaged ? [...environments.flatMap(sitePackagesOf), ...outsideSitePackages(root, base)] : [];
    // Some distributions install their tests as a package, by mistake.
    const module = posix.relative(base, path);
    return /^tests?\//.test(module) ? [] : sites.map((site) => join(site, module));
  },
};
