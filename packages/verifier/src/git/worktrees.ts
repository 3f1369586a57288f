import { existsSync, realpathSync } from "node:fs";
import { join } from "node:path";
import { git } from "./git.ts";
import type { Repository } from "./repository.ts";

/** The roots of the repository's working trees that exist, the main one first. */
export async function listWorktrees(repository: Repository): Promise<string[]> {
  const { stdout } = await git(repository, ["worktree", "list", "--porcelain"]);
  const listed = [...stdout.matchAll(/^worktree (.+)$/gm)].map(([, path = ""]) => path);
  // For a bare repository or a submodule, git lists the git folder.
  const roots = listed.filter((path) => existsSync(join(path, ".git"))).map((path) => realpathSync(path));
  return [...new Set([...roots, repository.root])];
}
