import { join, resolve } from "node:path";
import { statusMessage, timeoutSeconds } from "../command.ts";
import { homeOf } from "../files.ts";
import type { Agent } from "./agent.ts";
import { sharedFile } from "./shared-file.ts";
import { inRepository, switchedOff } from "./switches.ts";

const files = { user: "settings.json", project: ".claude/settings.json" };

const afterTool = { runs: "edit", fields: { timeout: timeoutSeconds.edit, async: true } } as const;

export const claude: Agent = {
  name: "claude",
  title: "Claude Code",
  home: (env) => resolve(env.CLAUDE_CONFIG_DIR || join(homeOf(env), ".claude")),
  files,
  format: sharedFile([
    { event: "UserPromptSubmit", runs: "answer", fields: { timeout: timeoutSeconds.turnStart } },
    { event: "PostToolUse", ...afterTool, matcher: "Edit|Write|MultiEdit|NotebookEdit|Bash|mcp__.*" },
    { event: "PostToolUseFailure", ...afterTool, matcher: "Bash" },
    { event: "Stop", runs: "answer", fields: { timeout: timeoutSeconds.stop, statusMessage } },
    // Without `async` as well, `claude -p` would wait for this one.
    { event: "Stop", runs: "wake", fields: { timeout: timeoutSeconds.wake, async: true, asyncRewake: true } },
  ]),
  notes: () => [],
  obstacles(site) {
    const settings = [...inRepository(site, ".claude/settings.local.json", files.project), join(site.home, files.user)];
    return switchedOff(settings, ["disableAllHooks"], true);
  },
};
