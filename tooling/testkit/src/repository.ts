import { execFileSync } from "node:child_process";
import { mkdirSync } from "node:fs";
import { join } from "node:path";
import { awaitNextFileTime, type Files, tempDir, writeFiles } from "./folders.ts";

/** Makes git ignore the developer's own settings. */
export const gitEnv = {
  GIT_CONFIG_GLOBAL: "/dev/null",
  GIT_CONFIG_NOSYSTEM: "1",
  GIT_AUTHOR_NAME: "Dev",
  GIT_AUTHOR_EMAIL: "dev@example.com",
  GIT_COMMITTER_NAME: "Dev",
  GIT_COMMITTER_EMAIL: "dev@example.com",
};

export interface TestRepository {
  root: string;
  git(...args: string[]): string;
  write(files: Files): void;
  /** Writes the files, commits everything and returns the commit's id. */
  commit(files?: Files, message?: string): string;
}

/** A real repository on branch `main`, with one commit if files are given. It goes when the running test ends. */
export function gitRepo(files?: Files, folderName = "project"): TestRepository {
  const outside = tempDir();
  const root = join(outside, folderName);
  mkdirSync(root, { recursive: true });
  const env = { PATH: process.env.PATH, ...gitEnv };
  const git = (...args: string[]) =>
    execFileSync("git", args, { cwd: root, env, encoding: "utf8", stdio: "pipe" }).trimEnd();
  // A real edit does not share its time with the build before or after it, but on a fast machine a test's could.
  const write = (changed: Files) => {
    awaitNextFileTime(outside);
    writeFiles(root, changed);
    awaitNextFileTime(outside);
  };
  const commit = (changed: Files = {}, message = "Change") => {
    write(changed);
    git("add", "--all");
    git("commit", "--quiet", "--allow-empty", "--message", message);
    return git("rev-parse", "HEAD");
  };
  git("init", "--quiet", "--initial-branch=main");
  if (files) commit(files, "Start");
  return { root, git, write, commit };
}
