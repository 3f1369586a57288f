import { join, resolve } from "node:path";
import { statusMessage, timeoutSeconds } from "../command.ts";
import { homeOf } from "../files.ts";
import { readSetting } from "../json/parse.ts";
import type { Agent, Site } from "./agent.ts";
import { isListedAsTrusted } from "./folder-trust.ts";
import { sharedFile } from "./shared-file.ts";
import { inRepository, switchedOff, untrusted } from "./switches.ts";

const title = "Qwen Code";
const files = { user: "settings.json", project: ".qwen/settings.json" };

/** Early releases count in milliseconds, and later ones still read a number of 1,000 or more that way. */
const limit = (seconds: number) => ({ name: "crossexamine", timeout: seconds * 1000 });

const isTrusted = ({ env, home }: Site, folder: string) =>
  readSetting(join(home, files.user), "security", "folderTrust", "enabled") !== true ||
  isListedAsTrusted(env.QWEN_CODE_TRUSTED_FOLDERS_PATH || join(home, "trustedFolders.json"), folder);

export const qwen: Agent = {
  name: "qwen",
  title,
  home: (env) => resolve(env.QWEN_HOME || join(homeOf(env), ".qwen")),
  files,
  format: sharedFile([
    { event: "UserPromptSubmit", runs: "answer", fields: limit(timeoutSeconds.turnStart) },
    {
      event: "PostToolUse",
      runs: "edit",
      matcher: "edit|write_file|notebook_edit|run_shell_command|mcp_.*",
      fields: limit(timeoutSeconds.edit),
    },
    { event: "Stop", runs: "answer", fields: { ...limit(timeoutSeconds.stop), statusMessage } },
  ]),
  notes: () => [],
  obstacles(site) {
    const folder = site.level === "project" ? site.repositoryRoot : undefined;
    return [
      ...switchedOff([...inRepository(site, files.project), join(site.home, files.user)], ["disableAllHooks"], true),
      ...(folder && !isTrusted(site, folder) ? [untrusted(title, folder)] : []),
    ];
  },
};
