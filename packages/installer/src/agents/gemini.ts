import { join, resolve } from "node:path";
import { timeoutSeconds } from "../command.ts";
import { homeOf } from "../files.ts";
import { readSetting } from "../json/parse.ts";
import type { Problem } from "../model.ts";
import type { Agent, Site } from "./agent.ts";
import { isListedAsTrusted } from "./folder-trust.ts";
import { sharedFile } from "./shared-file.ts";
import { inRepository, switchedOff, untrusted } from "./switches.ts";

const title = "Gemini CLI";
const files = { user: "settings.json", project: ".gemini/settings.json" };
/** Gemini shows this while the hook runs, and disables hooks by it. */
const name = "crossexamine";

function isTrusted({ env, home }: Site, folder: string): boolean {
  if (env.GEMINI_CLI_TRUST_WORKSPACE === "true") return true;
  if (readSetting(join(home, files.user), "security", "folderTrust", "enabled") === false) return true;
  return isListedAsTrusted(env.GEMINI_CLI_TRUSTED_FOLDERS_PATH || join(home, "trustedFolders.json"), folder);
}

function disabledByName(path: string): Problem[] {
  const disabled = readSetting(path, "hooksConfig", "disabled");
  if (!Array.isArray(disabled) || !disabled.includes(name)) return [];
  const remedy = `Run \`/hooks enable ${name}\` in ${title}.`;
  return [{ code: "disabled", message: `The hook is listed under "hooksConfig.disabled" in ${path}.`, remedy }];
}

export const gemini: Agent = {
  name: "gemini",
  title,
  home: (env) => resolve(env.GEMINI_CLI_HOME || homeOf(env), ".gemini"),
  files,
  // Gemini counts in milliseconds.
  format: sharedFile([
    { event: "BeforeAgent", runs: "answer", fields: { name, timeout: timeoutSeconds.turnStart * 1000 } },
    {
      event: "AfterTool",
      runs: "edit",
      matcher: "write_file|replace|run_shell_command|mcp_.*",
      fields: { name, timeout: timeoutSeconds.edit * 1000 },
    },
    { event: "AfterAgent", runs: "answer", fields: { name, timeout: timeoutSeconds.stop * 1000 } },
  ]),
  notes: () => [`${title} runs hooks only in folders that you have trusted.`],
  obstacles(site) {
    const settings = [...inRepository(site, files.project), join(site.home, files.user)];
    const folder = site.repositoryRoot;
    return [
      ...switchedOff(settings, ["hooksConfig", "enabled"], false),
      ...settings.flatMap(disabledByName),
      ...(folder && !isTrusted(site, folder) ? [untrusted(title, folder)] : []),
    ];
  },
};
