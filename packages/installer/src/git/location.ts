import { existsSync, statSync } from "node:fs";
import { basename, dirname, join, resolve } from "node:path";
import { landsIn, realLocation } from "../files.ts";

export interface GateLocation {
  path: string;
  /** Husky 9 runs the file with sh, whatever its mode and first line. */
  runByHusky: boolean;
  /** It lies in a working tree, where it can be committed. */
  shared: boolean;
  /** It lies outside the repository, so other repositories may use it too. */
  global: boolean;
}

const isGitFolder = (folder: string) => existsSync(join(folder, "HEAD")) && existsSync(join(folder, "objects"));

/** A file in a linked worktree or a submodule. As for git itself, an empty folder of that name does not count. */
const marksWorkingTree = (dotGit: string) => isGitFolder(dotGit) || (existsSync(dotGit) && statSync(dotGit).isFile());

function surroundingOf(folder: string): "git folder" | "working tree" | undefined {
  if (isGitFolder(folder)) return "git folder";
  if (marksWorkingTree(join(folder, ".git"))) return "working tree";
  return folder === dirname(folder) ? undefined : surroundingOf(dirname(folder));
}

export function locateGate(hooksFolder: string, repositoryRoot = "."): GateLocation {
  const given = resolve(repositoryRoot, hooksFolder);
  // Husky 9 rewrites its "_" folder at each install, and keeps the user's hooks one level up.
  const runByHusky = basename(given) === "_" && (basename(dirname(given)) === ".husky" || existsSync(join(given, "h")));
  const folder = runByHusky ? dirname(given) : given;
  const surrounding = surroundingOf(realLocation(folder));
  return {
    path: join(folder, "commit-msg"),
    runByHusky,
    shared: surrounding === "working tree",
    global: surrounding !== "git folder" && !landsIn(folder, repositoryRoot),
  };
}
