import { join } from "node:path";
import { readSetting } from "../json/parse.ts";
import type { Problem } from "../model.ts";
import type { Site } from "./agent.ts";

export const inRepository = ({ repositoryRoot }: Site, ...names: string[]): string[] =>
  repositoryRoot === undefined ? [] : names.map((name) => join(repositoryRoot, name));

/** Reports a setting whose value turns hooks off. Of the files that set it, the first decides. */
export function switchedOff(
  files: readonly string[],
  keys: string[],
  offValue: boolean,
  read = readSetting,
): Problem[] {
  const file = files.find((path) => read(path, ...keys) !== undefined);
  if (!file || read(file, ...keys) !== offValue) return [];
  const message = `Hooks are turned off by "${keys.join(".")}" in ${file}.`;
  return [{ code: "disabled", message, remedy: `Remove that setting, or set it to ${!offValue}.` }];
}

export const untrusted = (title: string, folder: string): Problem => ({
  code: "untrusted",
  message: `${title} does not trust ${folder}, so it skips the hook there.`,
  remedy: `Start ${title} in that folder and choose to trust it.`,
});
