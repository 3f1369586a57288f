import { accessSync, constants, existsSync, readFileSync } from "node:fs";
import { dirname, join, resolve } from "node:path";
import { statOf } from "@crossexamine/ecosystems/kit";
import { alwaysIgnored } from "@crossexamine/ecosystems/names";
import { locationOf } from "../git/git.ts";
import type { Repository } from "../git/repository.ts";
import { type GitCall, runGit, splitRecords } from "../git/run-git.ts";
import { gitFailure } from "./snapshot.ts";

/** Unless they are tracked, these count as ignored even where a .gitignore forgets them. */
export const ignoredByDefault = [...alwaysIgnored, ".env", ".env.local", ".env.*.local"];

/** Runs `git ls-files` with the ignore rules that snapshots follow. */
export async function listFiles(folder: string, flags: string[], call: Omit<GitCall, "cwd"> = {}): Promise<string[]> {
  const excludes = ignoredByDefault.map((pattern) => `--exclude=${pattern}`);
  const listed = await runGit(["ls-files", "-z", "--exclude-standard", ...excludes, ...flags], {
    ...call,
    cwd: folder,
  });
  if (!listed.ok) throw gitFailure(listed.stderr, `Check that \`git status\` works in ${folder}.`);
  return splitRecords(listed.stdout);
}

export function isReadable(path: string | Buffer): boolean {
  try {
    accessSync(path, constants.R_OK);
    return true;
  } catch {
    return false;
  }
}

/** A submodule or a nested repository, but not another worktree of this one, where someone else is at work. */
function isNestedProject(repository: Repository, folder: string): boolean {
  const marker = join(folder, ".git");
  if (!statOf(marker)?.isFile()) return existsSync(join(marker, "HEAD"));
  const gitDir = resolve(folder, readFileSync(marker, "utf8").replace("gitdir:", "").trim());
  return existsSync(gitDir) && dirname(gitDir) !== join(repository.commonDir, "worktrees");
}

/** Git's index may still list `a/b` after `a` has become a link or a file. */
function realFolderTest(root: string): (folder: string) => boolean {
  const known = new Map([[".", true]]);
  return function isRealFolder(folder): boolean {
    const real = known.get(folder) ?? (isRealFolder(dirname(folder)) && !!statOf(join(root, folder))?.isDirectory());
    known.set(folder, real);
    return real;
  };
}

export interface Survey {
  /** Files to store, with their sizes. */
  fresh: Map<string, number>;
  /** Files that the last snapshot holds as they are now. */
  kept: Set<string>;
}

/** Finds the files that belong in a snapshot. Only those outside `unchanged` are looked at on disk. */
export async function surveyFiles(
  repository: Repository,
  unchanged: Promise<ReadonlySet<string>>,
  signal?: AbortSignal,
): Promise<Survey> {
  const survey: Survey = { fresh: new Map(), kept: new Set() };
  const isRealFolder = realFolderTest(repository.root);

  async function visit(prefix: string): Promise<void> {
    const listing = listFiles(join(repository.root, prefix), ["--cached", "--others"], {
      signal,
      env: prefix ? {} : locationOf(repository),
    });
    const [names, known] = await Promise.all([listing, unchanged]);
    const nested = new Set<string>();
    for (const name of names) {
      const path = prefix + name;
      if (known.has(path)) {
        survey.kept.add(path);
        continue;
      }
      const absolute = join(repository.root, path);
      const stats = isRealFolder(dirname(path)) ? statOf(absolute) : undefined;
      if (stats?.isSymbolicLink() || (stats?.isFile() && isReadable(absolute))) survey.fresh.set(path, stats.size);
      else if (stats?.isDirectory() && isNestedProject(repository, absolute)) nested.add(join(path, "/"));
    }
    await Promise.all([...nested].map(visit));
  }

  await visit("");
  return survey;
}
