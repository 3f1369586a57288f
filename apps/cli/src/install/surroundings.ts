import { existsSync, realpathSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve, sep } from "node:path";
import { findHooksFolder, type Launcher } from "@crossexamine/installer";
import type { Place } from "../place.ts";
import type { Advice } from "./advice.ts";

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
