import { join, posix } from "node:path";
import type { Coverage } from "../../contract/coverage.ts";
import { nearestWith } from "../../coverage/folders.ts";
import { matching } from "../../files/project.ts";
import { readPackageJson } from "../package-json.ts";
import { mayReplay } from "./turbo.ts";
import { gapsIn } from "./typescript.ts";

export const coverage: Coverage = {
  gapsIn,
  mayReplay,
  withoutCache: { TURBO_FORCE: "true" },

  // Some managers copy a local package where others link to it.
  async installedCopies(path, root, project) {
    const folder = nearestWith(project, posix.dirname(path), "package.json");
    const name = folder && folder !== "." ? (await readPackageJson(project, folder))?.name : undefined;
    if (!folder || !name) return [];
    return matching(project, /(?:^|\/)package\.json$/).map((manifest) =>
      join(root, posix.dirname(manifest), "node_modules", name, posix.relative(folder, path)),
    );
  },
};
