import { join, resolve } from "node:path";
import { isOurCommand } from "../command.ts";
import { xdgFolder } from "../files.ts";
import type { Agent } from "./agent.ts";
import { pluginSource } from "./opencode-plugin.ts";
import { ownFile } from "./own-file.ts";

const commandLine = /^const command =\s+("(?:[^"\\\p{Cc}]|\\["\\bfnrt]|\\u[0-9a-f]{4})*"|'.*');?\r?$/mu;

/** A project's formatter may have changed the quotes, and such a file names no path. The one command serves both events. */
function commands(_path: string, text: string): string[] {
  const literal = commandLine.exec(text)?.[1] ?? "";
  const command: unknown = literal.startsWith('"') ? JSON.parse(literal) : literal;
  return isOurCommand(command) ? [command, command] : [];
}

export const opencode: Agent = {
  name: "opencode",
  title: "OpenCode",
  home: (env) => resolve(env.OPENCODE_CONFIG_DIR || join(xdgFolder(env, "XDG_CONFIG_HOME", ".config"), "opencode")),
  files: { user: "plugins/crossexamine.js", project: ".opencode/plugins/crossexamine.js" },
  format: ownFile(pluginSource, commands),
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
