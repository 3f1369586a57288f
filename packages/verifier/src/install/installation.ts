import { existsSync } from "node:fs";
import { join, relative } from "node:path";
import { isWithin } from "@crossexamine/core/internal";
import { statOf } from "@crossexamine/ecosystems/kit";
import type { Carried } from "../run/installed.ts";
import type { Snapshot } from "../snapshot/snapshot.ts";

/** Dependencies that were installed for a snapshot. Its runs get these, and none of the working tree's. */
export interface Installation {
  /** The same for two snapshots if they have the very same dependencies. */
  id: string;
  dependencies: Carried[];
  env: Record<string, string>;
  /** Folders that come first in PATH. */
  programFolders: string[];
  /** Build output that the manifests name and the snapshot lacks. */
  unbuilt: string[];
}

/** Whether a run of the snapshot finds an installed file at this absolute path. */
export function isInstalled({ repository, installation }: Snapshot, path: string): boolean {
  if (!installation) return existsSync(path);
  const inside = relative(repository.root, path);
  const holder = installation.dependencies.find((each) => isWithin(inside, each.path));
  // A launcher's link may lead somewhere only inside the sandbox.
  return !!holder && !!statOf(join(holder.source, relative(holder.path, inside)));
}
