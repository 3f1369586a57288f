import { join, resolve } from "node:path";

import { xdgFolder } from "../files.ts";
import type { Agent } from "./agent.ts";
import { commandsInModule } from "./module.ts";
import { pluginSource } from "./opencode-plugin.ts";
import { ownFile } from "./own-file.ts";

export const opencode: Agent = {
  name: "opencode",
  title: "OpenCode",
  home: (env) => resolve(env.OPENCODE_CONFIG_DIR || join(xdgFolder(env, "XDG_CONFIG_HOME", ".config"), "opencode")),
  files: { user: "plugins/crossexamine.js", project: ".opencode/plugins/crossexamine.js" },
  format: ownFile(pluginSource, commandsInModule),
  notes: () => [
    "OpenCode answers a bounce in its terminal interface and under `opencode serve`, not in `opencode run`.",
  ],
  obstacles({ env, level }) {
    const switches = ["OPENCODE_PURE", ...(level === "project" ? ["OPENCODE_DISABLE_PROJECT_CONFIG"] : [])];
    return switches
      .filter((name) => /^(?:1|true)$/i.test(env[name] ?? ""))
      .map((name) => ({ code: "disabled", message: `${name} turns the plugin off.`, remedy: "Unset that variable." }));
  },
};
