import { existsSync, mkdirSync, readdirSync, symlinkSync } from "node:fs";
import { homedir } from "node:os";
import { join, resolve } from "node:path";
import type { Environment } from "@crossexamine/seats";
import type { Surroundings } from "./run-cli.ts";

const isInstructions = (name: string) => /^AGENTS(?:\.override)?\.md$/i.test(name);

/**
 * No setting keeps the user's own instructions out of Codex's prompt, so it gets a home that links to all but them.
 * A renewed login reaches the real home through its link.
 */
export async function homeWithoutInstructions(
  env: Environment,
  { scratch, query }: Surroundings,
): Promise<Environment> {
  const own = resolve(env.CODEX_HOME || join(env.HOME ?? homedir(), ".codex"));
  const names = existsSync(own) ? readdirSync(own) : [];
  if (!names.some(isInstructions)) return {};
  const home = join(scratch, "home");
  mkdirSync(home);
  for (const name of names.filter((each) => !isInstructions(each))) symlinkSync(join(own, name), join(home, name));
  const moved = { CODEX_HOME: home };
  if (names.includes("auth.json")) return moved;
  // A login in the system's keyring may be filed under the path of its home.
  const hasLogin = async (where: Environment) => (await query(["login", "status"], where)).exitCode === 0;
  return (await hasLogin({})) && !(await hasLogin(moved)) ? {} : moved;
}
