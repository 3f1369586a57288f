import { isSecretFile } from "@crossexamine/core";
import { filteredAmong, learnSecrets } from "@crossexamine/verifier";
import { isOutside } from "../project/paths.ts";
import type { Project } from "../project/project.ts";

/** Whether a seat may be shown a file of the working tree, which may be a link. */
export async function isShareable(path: string, { repository, realPath }: Project): Promise<boolean> {
  const paths = [path, realPath(path) ?? path];
  if (paths.some((each) => isSecretFile(each))) return false;
  if (!repository) return true;
  await learnSecrets(repository);
  const inside = paths.filter((each) => !isOutside(each));
  return (await filteredAmong(repository, inside)).length === 0;
}
