import { join, resolve } from "node:path";
import { timeoutSeconds } from "../command.ts";
import { homeOf } from "../files.ts";
import type { Agent } from "./agent.ts";
import { sharedFile } from "./shared-file.ts";
import { inRepository, switchedOff } from "./switches.ts";

const files = { user: "settings.json", project: ".claude/settings.json" };

export const claude: Agent = {
  name: "claude",
  title: "Claude Code",
  home: (env) => resolve(env.CLAUDE_CONFIG_DIR || join(homeOf(env), ".claude")),
  files,
  format: sharedFile({
    UserPromptSubmit: { timeout: timeoutSeconds.turnStart },
    Stop: { timeout: timeoutSeconds.stop },
  }),
  notes: () => [],
  obstacles(site) {
    const settings = [...inRepository(site, ".claude/settings.local.json", files.project), join(site.home, files.user)];
    return switchedOff(settings, ["disableAllHooks"], true);
  },
};
