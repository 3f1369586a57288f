import { once } from "@crossexamine/core/internal";
import { type Ecosystem, registerEcosystem } from "@crossexamine/ecosystems";
import { readUserSettings, userSettingsPath } from "@crossexamine/settings";
import { userSettingsMatch } from "../trust/quick-look.ts";
import { loadPlugin } from "./load-plugin.ts";

/**
 * Registers the ecosystems that the user's own settings name, in their order and once for each process.
 * An ecosystem can widen the sandbox, so a repository's settings are never asked.
 */
export const registerUserEcosystems: () => Promise<void> = once(async () => {
  // Without the key the settings are not parsed, so a command that needs none of them is not slowed or stopped by them.
  if (!userSettingsMatch(/"ecosystems"/)) return;
  for (const name of readUserSettings(process.env).ecosystems ?? []) {
    await loadPlugin(name, {
      from: userSettingsPath(process.env),
      accept: (exported) => registerEcosystem(exported as Ecosystem),
      remedy: 'Under "ecosystems" in your settings, name only files or packages whose default export is an Ecosystem.',
    });
  }
});
