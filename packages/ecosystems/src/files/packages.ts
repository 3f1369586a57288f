import { ecosystems } from "../catalogue.ts";
import type { PackageInfo } from "../contract/manifests.ts";
import type { ProjectFiles } from "../contract/project.ts";

/** What each manifest in exactly this folder says. */
export async function packagesIn(project: ProjectFiles, folder: string): Promise<PackageInfo[]> {
  const found = await Promise.all(ecosystems().map(({ manifests }) => manifests?.packageIn?.(project, folder)));
  return found.filter((each) => each !== undefined);
}
