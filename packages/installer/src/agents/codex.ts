import { join, resolve } from "node:path";
import { statusMessage, timeoutSeconds } from "../command.ts";
import { homeOf } from "../files.ts";
import type { Agent } from "./agent.ts";
import { approvalProblems, readToml } from "./codex-approval.ts";
import { sharedFile } from "./shared-file.ts";
import { inRepository, switchedOff } from "./switches.ts";

export const codex: Agent = {
  name: "codex",
  title: "Codex",
  home: (env) => resolve(env.CODEX_HOME || join(homeOf(env), ".codex")),
  files: { user: "hooks.json", project: ".codex/hooks.json" },
  format: sharedFile([
    { event: "UserPromptSubmit", runs: "answer", fields: { timeout: timeoutSeconds.turnStart } },
    { event: "PostToolUse", runs: "edit", fields: { timeout: timeoutSeconds.edit, async: true } },
    { event: "Stop", runs: "answer", fields: { timeout: timeoutSeconds.stop, statusMessage } },
  ]),
  notes: () => ["Codex skips a new or changed hook until it is approved: at its next start, or under /hooks."],
  obstacles(site) {
    const config = join(site.home, "config.toml");
    return [
      ...switchedOff([...inRepository(site, ".codex/config.toml"), config], ["features", "hooks"], false, readToml),
      ...approvalProblems(site.path, config),
    ];
  },
};
