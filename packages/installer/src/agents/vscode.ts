import { existsSync } from "node:fs";
import { join } from "node:path";
import { homeOf, xdgFolder } from "../files.ts";
import type { Environment } from "../model.ts";
import type { Agent } from "./agent.ts";
import { copilot } from "./copilot.ts";
import { inRepository, switchedOff } from "./switches.ts";

/** Where each edition keeps the user's settings: on Linux, on macOS, and on a machine that is reached remotely. */
function userFolders(env: Environment): string[] {
  const roots = [xdgFolder(env, "XDG_CONFIG_HOME", ".config"), join(homeOf(env), "Library/Application Support")];
  const local = roots.flatMap((root) => ["Code", "Code - Insiders"].map((edition) => join(root, edition, "User")));
  return [...local, join(homeOf(env), ".vscode-server/data/User")];
}

/** Many use the editor without its agent, which leaves a folder of its own. */
const hasAgent = (folder: string) => existsSync(join(folder, "globalStorage/github.copilot-chat"));

export const vscode: Agent = {
  name: "vscode",
  title: "VS Code",
  callsAs: copilot.name,
  // Copilot CLI's variable does not move this folder for VS Code.
  home: (env) => join(homeOf(env), ".copilot"),
  isPresent: (env) => userFolders(env).some(hasAgent),
  files: copilot.files,
  format: copilot.format,
  notes: (level) => (level === "project" ? ["VS Code runs a project's hooks only in a trusted workspace."] : []),
  obstacles(site) {
    const own = userFolders(site.env).map((folder) => join(folder, "settings.json"));
    return switchedOff([...inRepository(site, ".vscode/settings.json"), ...own], ["chat.useHooks"], false);
  },
};
