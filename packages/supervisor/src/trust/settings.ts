import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { isCheckKind } from "@crossexamine/core";
import { readAtTurnStart, type TurnIdentity } from "@crossexamine/examiner";
import { readCommitted, readUnlessTouched } from "@crossexamine/examiner/internal";
import {
  mergeSettings,
  parseRepositorySettings,
  readUserSettings,
  repositorySettingsFile,
  type Settings,
} from "@crossexamine/settings";
import type { Turn } from "@crossexamine/slicer";
import { type Repository, readSnapshotBytes, type Snapshot } from "@crossexamine/verifier";

// An agent can edit the repository's settings file, so each caller must read the version that the user meant.

/** The user's own settings, which hold where no repository has a say. */
export const ownSettings = (): Settings => mergeSettings(readUserSettings(process.env), {});

function settingsWith(content: Uint8Array | undefined, { root }: Repository): Settings {
  const repository = parseRepositorySettings(content, join(root, repositorySettingsFile));
  return mergeSettings(readUserSettings(process.env), repository);
}

/** The settings with the repository's file as it is now, for a moment at which no agent can have edited it. */
export function settingsOnDisk(repository: Repository): Settings {
  const file = join(repository.root, repositorySettingsFile);
  return settingsWith(existsSync(file) ? readFileSync(file) : undefined, repository);
}

export const settingsInHead = async (repository: Repository): Promise<Settings> =>
  settingsWith(await readCommitted(repository, repositorySettingsFile), repository);

/** The settings for examining the changes since a state. Those changes can add a check, but not alter or drop one. */
export async function settingsSince(baseline: Snapshot): Promise<Settings> {
  const { repository } = baseline;
  const before = settingsWith(await readSnapshotBytes(baseline, repositorySettingsFile), repository);
  const added = Object.entries(settingsOnDisk(repository).checks).filter(([name]) => !isCheckKind(name));
  return { ...before, checks: { ...Object.fromEntries(added), ...before.checks } };
}

export const settingsAtTurnStart = async (repository: Repository, turn: TurnIdentity): Promise<Settings> =>
  settingsWith(await readAtTurnStart(repository, repositorySettingsFile, turn), repository);

/**
 * The settings for a command that the user typed. Given a turn, the agent's edits of the repository's file do not count.
 * The file of a repository that was fetched from an address is not read at all.
 */
export async function settingsFor(repository: Repository | undefined, turn?: Turn): Promise<Settings> {
  if (!repository || repository.remote) return ownSettings();
  return settingsWith(await readUnlessTouched(repository, repositorySettingsFile, turn), repository);
}
