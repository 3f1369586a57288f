import { join } from "node:path";
import { gitEnv, tempDir } from "@crossexamine/testkit";
import { execa } from "execa";

export const cxBin = join(import.meta.dirname, "../bin/cx.js");

/** A user with an empty home folder, who runs the built CLI. */
export function newUser(files = {}) {
  const home = tempDir(files);
  const env = { PATH: process.env.PATH, HOME: home, ...gitEnv };
  const cx = (cwd, args, options = {}) =>
    execa(process.execPath, [cxBin, ...args], {
      cwd,
      extendEnv: false,
      reject: false,
      input: "",
      ...options,
      env: { ...env, ...options.env },
    });
  const json = async (cwd, args, options) => {
    const { stdout, stderr, exitCode } = await cx(cwd, [...args, "--json"], options);
    if (stdout === "") throw new Error(`cx printed nothing, and exited ${exitCode}: ${stderr}`);
    return { exitCode, ...JSON.parse(stdout) };
  };
  return { home, env, cx, json };
}
