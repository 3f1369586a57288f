import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { InputError, messageOf } from "@crossexamine/core";
import {
  mergeSettings,
  parseRepositorySettings,
  type RepositorySettings,
  readUserSettings,
  repositorySettingsFile,
  type Settings,
} from "@crossexamine/settings";
import type { Repository } from "@crossexamine/verifier";
import type { Advice } from "./advice.ts";

function readIfPresent(path: string): Buffer | undefined {
  try {
    return existsSync(path) ? readFileSync(path) : undefined;
  } catch (cause) {
    throw new InputError(`Cannot read ${path}: ${messageOf(cause)}`, "Make it a readable file.", { cause });
  }
}

/** The file as the next turn will find it. */
export function readRepositorySettings({ root }: Repository): RepositorySettings {
  const path = join(root, repositorySettingsFile);
  return parseRepositorySettings(readIfPresent(path), path);
}

export const readSettingsOnDisk = (repository: Repository | undefined): Settings =>
  mergeSettings(readUserSettings(process.env), repository ? readRepositorySettings(repository) : {});

export const hookSwitchedOff = ({ hook }: Settings): Advice[] =>
  hook.mode === "off"
    ? [{ message: 'The hook examines nothing, because hook.mode is "off".', remedy: 'Set it to "bounce" or "warn".' }]
    : [];
