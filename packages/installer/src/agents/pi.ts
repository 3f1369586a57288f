import { existsSync } from "node:fs";
import { join, resolve } from "node:path";
import { homeOf } from "../files.ts";
import { readSetting } from "../json/parse.ts";
import type { Environment } from "../model.ts";
import type { Agent, Site } from "./agent.ts";
import { trustIn } from "./folder-trust.ts";
import { commandsInModule } from "./module.ts";
import { ownFile } from "./own-file.ts";
import { extensionSource } from "./pi-extension.ts";
import { untrusted } from "./switches.ts";

const title = "pi";

const home = (env: Environment) => resolve(env.PI_CODING_AGENT_DIR || join(homeOf(env), ".pi/agent"));

const isTrusted = (site: Site, folder: string) =>
  trustIn(join(site.home, "trust.json"), folder) ??
  readSetting(join(site.home, "settings.json"), "defaultProjectTrust") === "always";

export const pi: Agent = {
  name: "pi",
  title,
  home,
  // Other programs have this name.
  isPresent: (env) => existsSync(home(env)),
  files: { user: "extensions/crossexamine.js", project: ".pi/extensions/crossexamine.js" },
  format: ownFile(extensionSource, commandsInModule),
  notes: (level) => (level === "project" ? ["The extension is loaded only once you trust the project in pi."] : []),
  obstacles(site) {
    const folder = site.level === "project" ? site.repositoryRoot : undefined;
    return folder && !isTrusted(site, folder) ? [untrusted(title, folder)] : [];
  },
};
