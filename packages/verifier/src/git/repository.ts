import { existsSync, realpathSync, statSync } from "node:fs";
import { join, resolve } from "node:path";
import { InputError } from "@crossexamine/core";

import { runGit } from "./run-git.ts";

/** One working tree. All paths are absolute and free of links. */
export interface Repository {
  root: string;
  gitDir: string;
  /** The git folder that linked worktrees share. */
  commonDir: string;
  /** Where Crossexamine keeps the ledger, snapshots and results. It may not exist yet. */
  stateDir: string;
  /** The root is a plain folder, from which git cannot find `gitDir`. */
  detached?: boolean;
  /** The URL that it was fetched from. It has no working tree, and its code is a stranger's. */
  remote?: string;
}

/** The working tree that holds the folder, if there is one. */
export async function findRepository(folder: string): Promise<Repository | undefined> {
  if (!existsSync(folder) || !statSync(folder).isDirectory()) return undefined;
  const cwd = realpathSync(folder);
  const found = await runGit(["rev-parse", "--show-toplevel", "--git-dir", "--git-common-dir"], { cwd });
  if (!found.started) throw new InputError(`Git could not be started (${found.stderr}).`, "Install git 2.31 or later.");
  if (found.stderr.includes("dubious ownership")) {
    throw new InputError(
      `Git does not trust the repository at ${cwd}, which belongs to another user.`,
      "Run as its owner, or add it to git's safe.directory setting.",
    );
  }
  const lines = found.stdout.split("\n").slice(0, -1);
  if (!found.ok || lines.length !== 3) return undefined;
  const [root = "", gitDir = "", commonDir = ""] = lines.map((path) => realpathSync(resolve(cwd, path)));
  return { root, gitDir, commonDir, stateDir: join(commonDir, "crossexamine") };
}
