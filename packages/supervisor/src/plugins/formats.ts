import { once } from "@crossexamine/core/internal";
import { readUserSettings, userSettingsPath } from "@crossexamine/settings";
import { defineFormat, type Format } from "@crossexamine/slicer";
import { mayHavePlugins } from "../trust/quick-look.ts";
import { loadPlugin } from "./load-plugin.ts";

/** Loads the transcript formats of one file or package, which is looked for beside the file `from`. */
export const loadFormats = (name: string, from: string): Promise<Format[]> =>
  loadPlugin(name, {
    from,
    accept: (exported) => defineFormat(exported as Format),
    remedy: "Name a file or package whose default export is made by defineFormat.",
  });

/**
 * The formats that the user's own settings name, loaded once for each process.
 * A plugin runs outside the sandbox, so a repository's settings are never asked.
 */
export const userFormats: () => Promise<Format[]> = once(async () => {
  const names = mayHavePlugins() ? (readUserSettings(process.env).plugins ?? []) : [];
  return (await Promise.all(names.map((name) => loadFormats(name, userSettingsPath(process.env))))).flat();
});
