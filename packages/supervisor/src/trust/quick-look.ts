import { readFileSync } from "node:fs";
import { decodeText } from "@crossexamine/core";
import { userSettingsPath } from "@crossexamine/settings";

/** Searches the text of the user's settings, for callers that cannot afford to parse them when a key is absent. */
export function userSettingsMatch(pattern: RegExp): boolean {
  const path = userSettingsPath(process.env);
  try {
    return pattern.test(decodeText(readFileSync(path), path));
  } catch {
    return false;
  }
}

/** If this is false, the user's settings name no plugin, and need not be parsed to find one. */
export const mayHavePlugins = (): boolean => userSettingsMatch(/"plugins"/);
