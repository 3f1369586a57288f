import { existsSync } from "node:fs";
import { join, relative } from "node:path";
import { isWithin } from "@crossexamine/core";
import { statOf } from "@crossexamine/ecosystems/kit";

import type { Snapshot } from "../snapshot/snapshot.ts";

/** Whether a run of the snapshot finds an installed file at this absolute path. */
export function isInstalled({ repository, installation }: Snapshot, path: string): boolean {
  if (!installation) return existsSync(path);
  const inside = relative(repository.root, path);
  const holder = installation.dependencies.find((each) => isWithin(inside, each.path));
  // A launcher's link may lead somewhere only inside the sandbox.
  return !!holder && !!statOf(join(holder.source, relative(holder.path, inside)));
}
