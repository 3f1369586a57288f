import { join } from "node:path";
import {
  mergeSettings,
  parseRepositorySettings,
  readUserSettings,
  repositorySettingsFile,
  type Settings,
} from "@crossexamine/settings";
import type { Repository } from "@crossexamine/verifier";

/** What holds until a repository has had its say. */
export const userSettings = (): Settings => mergeSettings(readUserSettings(process.env), {});

/** `content` is that of the repository's settings file, from wherever the caller trusts. */
export function settingsWith(content: string | Uint8Array | undefined, { root }: Repository): Settings {
  const repository = parseRepositorySettings(content, join(root, repositorySettingsFile));
  return mergeSettings(readUserSettings(process.env), repository);
}

export const budgetOf = ({ hook }: Settings): number => hook.budgetSeconds * 1000;
