import { existsSync } from "node:fs";
import { join } from "node:path";
import { timeoutSeconds } from "../command.ts";
import { homeOf, xdgFolder } from "../files.ts";
import { readSetting } from "../json/parse.ts";
import type { Agent } from "./agent.ts";
import { sharedFile } from "./shared-file.ts";
import { inRepository } from "./switches.ts";

const plugin = "crossexamine";
const file = `plugins/${plugin}/hooks/hooks.json`;

const lists = (path: string, key: string) => [readSetting(path, key)].flat().includes(plugin);

export const goose: Agent = {
  name: "goose",
  title: "Goose",
  home: (env) => join(env.GOOSE_PATH_ROOT || homeOf(env), ".agents"),
  // Other agents use `.agents` too, and a tool for migrating databases has the same name.
  isPresent: (env) => existsSync(env.GOOSE_PATH_ROOT || join(xdgFolder(env, "XDG_CONFIG_HOME", ".config"), "goose")),
  files: { user: file, project: `.agents/${file}` },
  format: sharedFile([
    { event: "UserPromptSubmit", runs: "answer", fields: { timeout: timeoutSeconds.turnStart } },
    { event: "PostToolUse", runs: "edit", fields: { timeout: timeoutSeconds.edit } },
    { event: "Stop", runs: "answer", fields: { timeout: timeoutSeconds.stop } },
  ]),
  notes: () => ["Goose shows no notices from a hook, so look for results with `cx ledger list`."],
  obstacles(site) {
    const decisive = [
      ...inRepository(site, ".config/goose/settings.local.json", ".config/goose/settings.json"),
      join(site.home, "../.config/goose/settings.json"),
    ].find((path) => lists(path, "disabledPlugins") || lists(path, "enabledPlugins"));
    if (!decisive || !lists(decisive, "disabledPlugins")) return [];
    const message = `The plugin is listed under "disabledPlugins" in ${decisive}.`;
    return [{ code: "disabled", message, remedy: `Take "${plugin}" off that list.` }];
  },
};
