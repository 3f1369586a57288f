import { existsSync } from "node:fs";
import { join } from "node:path";
import { timeoutSeconds } from "../command.ts";
import { homeOf, isOnPath } from "../files.ts";
import type { Environment } from "../model.ts";
import type { Agent } from "./agent.ts";
import { sharedFile } from "./shared-file.ts";

const home = (env: Environment) => join(homeOf(env), ".cursor");

export const cursor: Agent = {
  name: "cursor",
  title: "Cursor",
  home,
  isPresent: (env) => existsSync(home(env)) || isOnPath("cursor", env) || isOnPath("cursor-agent", env),
  files: { user: "hooks.json", project: ".cursor/hooks.json" },
  format: sharedFile(
    [
      { event: "beforeSubmitPrompt", runs: "answer", fields: { timeout: timeoutSeconds.turnStart } },
      {
        event: "postToolUse",
        runs: "edit",
        matcher: "Write|Delete|Shell|MCP:.*",
        fields: { timeout: timeoutSeconds.edit },
      },
      { event: "stop", runs: "answer", fields: { timeout: timeoutSeconds.stop } },
    ],
    { under: ["hooks"], isGrouped: false, version: 1 },
  ),
  notes: () => ["Cursor shows no notices from a hook, so look for results with `cx ledger list`."],
  obstacles: () => [],
};
