import { join } from "node:path";
import type { Installer } from "../contract/install.ts";
import { matching, present } from "../files/project.ts";
import { settingsAsVariables } from "../host/settings.ts";
import { settingsFile } from "./settings.ts";

/** Go's own commands pass over a folder whose name starts with a dot. */
const modules = ".cx-go";

export const installer: Installer = {
  cacheVariables: ["GOPATH", "GOCACHE"],
  registries: () => ({
    addresses: /GO(?:PROXY|NOPROXY|SUMDB|NOSUMDB|PRIVATE|INSECURE)/,
    fromFiles: settingsAsVariables(settingsFile(), /^(GO\w+)=(.*)/gm, String),
  }),
  manifests: ["go.mod", "go.work"],
  separators: ["go.mod"],
  async recipeFor(site) {
    const needsModules = site.paths.has("go.work") || /^require\b/m.test((await site.read("go.mod")) ?? "");
    if (!needsModules || site.paths.has("vendor/modules.txt")) return undefined;
    const lockfiles = present(site, "go.sum", "go.work.sum");
    return {
      strategy: "go",
      markers: [...present(site, "go.mod", "go.work"), ...lockfiles],
      lockfiles,
      inputs: matching(site, /\/go\.(?:mod|sum)$/),
      steps: [{ ways: [["go", "mod", "download", "-modcacherw"]] }],
      products: [modules],
      env: { GOMODCACHE: join(site.folder, modules) },
    };
  },
};
