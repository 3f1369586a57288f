import { join, resolve } from "node:path";
import { type HookCommands, isOurCommand, timeoutSeconds } from "../command.ts";
import { homeOf, landsIn } from "../files.ts";
import { member, parseSettings, readSetting } from "../json/parse.ts";
import type { Agent, Site } from "./agent.ts";
import { ownFile } from "./own-file.ts";
import { inRepository, switchedOff, untrusted } from "./switches.ts";

const title = "Copilot CLI";

function render({ answer: bash, edit }: HookCommands): string {
  const hooks = {
    userPromptSubmitted: [{ type: "command", bash, timeoutSec: timeoutSeconds.turnStart }],
    postToolUse: [{ type: "command", bash: edit, timeoutSec: timeoutSeconds.edit }],
    agentStop: [{ type: "command", bash, timeoutSec: timeoutSeconds.stop }],
  };
  return `${JSON.stringify({ version: 1, hooks }, null, 2)}\n`;
}

function commands(path: string, text: string): string[] {
  const hooks = member(parseSettings(path, text), "hooks");
  return ["userPromptSubmitted", "agentStop"]
    .flatMap((event) => member(hooks, event)?.children ?? [])
    .map((handler): unknown => member(handler, "bash")?.value)
    .filter(isOurCommand);
}

const userSettings = ({ home }: Site) => [join(home, "settings.json"), join(home, "config.json")];

function isTrusted(site: Site, folder: string): boolean {
  if (site.env.COPILOT_ALLOW_ALL === "true") return true;
  const trusted = userSettings(site).flatMap((path) => readSetting(path, "trustedFolders"));
  return trusted.some((path) => typeof path === "string" && landsIn(folder, path));
}

/** VS Code reads this file too. */
export const copilot: Agent = {
  name: "copilot",
  title,
  home: (env) => resolve(env.COPILOT_HOME || join(homeOf(env), ".copilot")),
  files: { user: "hooks/crossexamine.json", project: ".github/hooks/crossexamine.json" },
  format: ownFile(render, commands),
  notes: (level) => (level === "project" ? [`${title} runs a project's hooks only once you trust its folder.`] : []),
  obstacles(site) {
    const projectSettings = inRepository(site, ".github/copilot/settings.local.json", ".github/copilot/settings.json");
    const folder = site.level === "project" ? site.repositoryRoot : undefined;
    return [
      ...switchedOff([...projectSettings, ...userSettings(site)], ["disableAllHooks"], true),
      ...(folder && !isTrusted(site, folder) ? [untrusted(title, folder)] : []),
    ];
  },
};
