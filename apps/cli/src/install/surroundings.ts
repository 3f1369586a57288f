import { existsSync, realpathSync } from "node:fs";
import { tmpdir } from "node:os";
import { isAbsolute, join, resolve, sep } from "node:path";
import type { Launcher } from "@crossexamine/installer";
import { runProcess } from "@crossexamine/watchdog";
import type { Place } from "../place.ts";
import type { Advice } from "./advice.ts";

const limits = { deadlineMs: 30_000, idleMs: 30_000, outputBytes: 65_536 };

/** Where git looks for hooks. Outside a repository, that is only the folder that the user has set for all of them. */
export async function findHooksFolder({ folder, repository }: Place): Promise<string | undefined> {
  const question = repository ? ["rev-parse", "--git-path", "hooks"] : ["config", "--type=path", "core.hooksPath"];
  // The verifier's git cannot be used here, because it overrides core.hooksPath.
  const argv = ["git", ...question];
  const { exitCode, stdout } = await runProcess({ argv, cwd: repository?.root ?? folder, env: process.env, limits });
  const answer = stdout.replace(/\n$/, "");
  return exitCode === 0 && (repository || isAbsolute(answer)) ? answer : undefined;
}

const realPath = (path: string) => (existsSync(path) ? realpathSync(path) : path);

/** This includes git's own hooks folder, where a gate is left behind when core.hooksPath is set later. */
export async function findGateFolders(place: Place): Promise<string[]> {
  const current = await findHooksFolder(place);
  const folders = current === undefined ? [] : [current];
  if (!place.repository) return folders;
  const { root, commonDir } = place.repository;
  const own = join(commonDir, "hooks");
  const isCurrent = folders.some((folder) => realPath(resolve(root, folder)) === realPath(own));
  return isCurrent ? folders : [...folders, own];
}

/** The link that started cx may last only as long as the shell, as with fnm. */
export const currentLauncher = (): Launcher => ({
  node: process.execPath,
  script: realpathSync(process.argv[1] ?? ""),
});

/** Where npx, pnpm dlx, yarn dlx and bunx keep what they fetch. */
const runnerCache = /\/(?:_npx|dlx|dlx-\d+|bunx-[^/]+)\//;

export function fleetingLauncher({ script }: Launcher): Advice[] {
  const isCached = runnerCache.test(script);
  if (!isCached && !script.startsWith(tmpdir() + sep)) return [];
  const place = isCached ? "a package runner's cache" : "the temporary folder";
  const message = `cx runs from ${place} (${script}). Once that is cleared, the hook does nothing.`;
  return [{ message, remedy: "Install cx for good, then run `cx init` again." }];
}
