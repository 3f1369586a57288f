import { existsSync } from "node:fs";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";
import type { TestContext } from "vitest";
import { tempDir, writeFiles } from "../folders.ts";
import { requireTools, skipWithout } from "../tools.ts";
import type { ModelServer } from "./server.ts";

const bridge = fileURLToPath(new URL("bridge.js", import.meta.url));
const quoted = (word: string) => `'${word.replaceAll("'", "'\\''")}'`;

/**
 * A whole environment, with an empty home, in which the named agent CLIs from `$CX_AGENT_CLIS` are on PATH. Each runs
 * in a network namespace from which only the server can be reached. Skips the test if one is not installed.
 */
export function isolatedAgentEnv(context: TestContext, server: ModelServer, ...programs: string[]) {
  requireTools(context, "bwrap");
  const root = tempDir({ "home/.keep": "", "tmp/.keep": "" });
  for (const program of programs) {
    const real = join(process.env.CX_AGENT_CLIS ?? root, "node_modules", ".bin", program);
    if (!existsSync(real)) skipWithout(context, `${program} in $CX_AGENT_CLIS`);
    const isolate = ["bwrap", "--dev-bind", "/", "/", "--unshare-net"];
    const command = [...isolate, process.execPath, bridge, new URL(server.url).port, server.socket, real];
    const searchPath = quoted(`${dirname(process.execPath)}:/usr/local/bin:/usr/bin:/bin`);
    writeFiles(root, {
      [`bin/${program}`]: `#!/bin/sh\nPATH=${searchPath} exec ${command.map(quoted).join(" ")} "$@"\n`,
    });
  }
  // Codex refuses a home inside its temporary folder.
  return { PATH: `${join(root, "bin")}:/usr/bin:/bin`, HOME: join(root, "home"), TMPDIR: join(root, "tmp") };
}
