import { byPrefix, usual } from "../commands/by-prefix.ts";
import type { Ecosystem } from "../contract/ecosystem.ts";

/** Shell scripts. */
export const sh: Ecosystem = {
  name: "sh",
  source: { extensions: ["sh", "bash"], lineComment: "#" },
  commands: {
    tools: [byPrefix("shellcheck", { ...usual.linter, silent: true })],
    mentions: { lint: ["shellcheck"] },
    scripts: { interpreters: ["bash", "sh"], extensions: ["sh"] },
  },
};
