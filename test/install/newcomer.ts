import { execFileSync } from "node:child_process";
import { existsSync, readFileSync, symlinkSync } from "node:fs";
import { delimiter, join, resolve } from "node:path";
import { gitEnv, tempDir } from "@crossexamine/testkit";
import { execa } from "execa";

export const checkout = resolve(import.meta.dirname, "../..");

export const manifestOf = (folder) => JSON.parse(readFileSync(join(folder, "package.json"), "utf8"));

/** No pnpm, compiler, Python or sandbox. */
const programs = "npm npx git sh env basename cat cp dirname rm sed tail uname".split(" ");

/** How this machine reaches its registry. */
const registryVariable = /^(?:(?:https?|no)_proxy|NODE_EXTRA_CA_CERTS|npm_config_(?:registry|cafile))$/i;
const npmSetting = (name) => execFileSync("npm", ["config", "get", name], { encoding: "utf8" }).trim();
const registryAccess = {
  ...Object.fromEntries(Object.entries(process.env).filter(([name]) => registryVariable.test(name))),
  npm_config_userconfig: npmSetting("userconfig"),
  npm_config_globalconfig: npmSetting("globalconfig"),
};

function linkPrograms() {
  const bin = tempDir();
  const folders = process.env.PATH.split(delimiter);
  symlinkSync(process.execPath, join(bin, "node"));
  for (const name of programs) symlinkSync(folders.map((each) => join(each, name)).find(existsSync), join(bin, name));
  return bin;
}

/** A user with an empty home folder, who has Node, npm, git and a few POSIX programs. */
export function newcomer() {
  const home = tempDir();
  const prefix = join(home, "npm prefix");
  const env = { PATH: [join(prefix, "bin"), linkPrograms()].join(delimiter), HOME: home, ...gitEnv };
  const npmEnv = {
    ...registryAccess,
    npm_config_prefix: prefix,
    npm_config_cache: join(home, ".npm"),
    npm_config_audit: "false",
    // From version 12, npm takes a git URL only with this.
    npm_config_allow_git: "all",
  };

  const run = ([program, ...args], options = {}) =>
    execa(program, args, { cwd: home, extendEnv: false, input: "", ...options, env: { ...env, ...options.env } });
  /** Runs a package manager. */
  const fetching = (argv, options) => run(argv, { ...options, env: npmEnv });
  return { home, prefix, env, run, fetching };
}
