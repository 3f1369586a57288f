// Builds the CLI when npm installs this repository as a package, as it does from a git URL.
import { existsSync, rmSync } from "node:fs";
import { setUp } from "./pnpm.js";

const { npm_execpath = "", npm_config_global, npm_config_location, npm_config_install_links } = process.env;

const isPnpm = /pnpm[^/]*$/.test(npm_execpath);
const isNpmsClone = /\/_cacache\/tmp\/git-clone[^/]+$/.test(process.cwd());
const isGlobal = npm_config_global === "true" || npm_config_location === "global";

// npm prepares its clone twice.
if (isPnpm || (isNpmsClone && existsSync("apps/cli/dist/main.js"))) process.exit();

if (isNpmsClone && isGlobal && npm_config_install_links !== "true") {
  console.error("npm would link cx to a folder that it then deletes. Run the same command with --install-links.");
  process.exit(1);
}

// What npm has installed here ignores the lockfile.
if (!existsSync("node_modules/.pnpm")) rmSync("node_modules", { recursive: true, force: true });
// A store inside npm's clone goes with it, and leaves no build tools in the user's home folder.
setUp("build:cli", isNpmsClone ? ["--store-dir=.cache/store"] : []);
