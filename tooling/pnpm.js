// Runs the pinned pnpm for someone who has only Node and npm.
import { spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";

const root = fileURLToPath(new URL("..", import.meta.url));
const { packageManager } = JSON.parse(readFileSync(`${root}package.json`, "utf8"));

/** npm hands its own flags down to scripts. These describe the user's command, and would misdirect ours. */
const outerFlag = /^npm_config_(?:global|prefix|location|force|omit|include|call|package|loglevel|user_agent)$/i;

const env = {
  ...Object.fromEntries(Object.entries(process.env).filter(([name]) => !outerFlag.test(name))),
  TURBO_TELEMETRY_DISABLED: "1",
};

/** Shows pnpm's output only if it fails, and then ends this process. */
export function pnpm(...args) {
  const options = { cwd: root, env, encoding: "utf8", stdio: ["ignore", "pipe", "pipe"], maxBuffer: Infinity };
  const { status, stdout, stderr, error } = spawnSync("npx", ["--yes", packageManager, ...args], options);
  if (status === 0) return;
  console.error(`${error?.message ?? stdout + stderr}\n\`pnpm ${args.join(" ")}\` failed in ${root}`);
  process.exit(1);
}

/** Installs the locked dependencies, and runs one of the root's build scripts. */
export function setUp(buildScript, installFlags = []) {
  console.error("Installing dependencies…");
  // The build needs the development dependencies whatever NODE_ENV says, and nobody can answer a question here.
  pnpm("install", "--frozen-lockfile", "--prod=false", "--config.confirm-modules-purge=false", ...installFlags);
  console.error("Building…");
  pnpm("run", buildScript);
}
