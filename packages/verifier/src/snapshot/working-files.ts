import { accessSync, constants, existsSync, readFileSync } from "node:fs";
import { dirname, join, resolve } from "node:path";
import { bytesOfNames } from "@crossexamine/core/internal";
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
    const real =
      known.get(folder) ?? (isRealFolder(dirname(folder)) && !!statOf(bytesOfNames(join(root, folder)))?.isDirectory());
    known.set(folder, real);
    return real;
  };
}

export interface Survey {
  /** Files to store. */
  fresh: Map<string, { size: number; mtimeMs: number; ino: number }>;
  /** Files of the last snapshot that do not belong in this one. */
  gone: string[];
  /** How many files belong in it. */
  count: number;
}

/** The files of the last snapshot, and those of them that differ on disk. */
export interface LastFiles {
  all: string[];
  changed: ReadonlySet<string>;
}

/** Finds the files that belong in a snapshot. Only those that are new or changed are looked at on disk. */
export async function surveyFiles(
  repository: Repository,
  last: Promise<LastFiles>,
  signal?: AbortSignal,
): Promise<Survey> {
  const fresh: Survey["fresh"] = new Map();
  const unmet = last.then(({ all }) => new Set(all));
  let kept = 0;
  const isRealFolder = realFolderTest(repository.root);

  async function visit(prefix: string): Promise<void> {
    const listing = listFiles(join(repository.root, prefix), ["--cached", "--others"], {
      signal,
      env: prefix ? {} : locationOf(repository),
    });
    const [names, { changed }, unseen] = await Promise.all([listing, last, unmet]);
    const nested = new Set<string>();
    for (const name of names) {
      const path = prefix + name;
      if (!changed.has(path) && unseen.delete(path)) {
        kept += 1;
        continue;
      }
      const absolute = join(repository.root, path);
      const onDisk = bytesOfNames(absolute);
      const stats = isRealFolder(dirname(path)) ? statOf(onDisk) : undefined;
      if (stats?.isSymbolicLink() || (stats?.isFile() && isReadable(onDisk))) {
        fresh.set(path, { size: stats.size, mtimeMs: stats.mtimeMs, ino: stats.ino });
      } else if (stats?.isDirectory() && isNestedProject(repository, absolute)) nested.add(join(path, "/"));
    }
    await Promise.all([...nested].map(visit));
  }

  await visit("");
  return { fresh, gone: [...(await unmet)].filter((path) => !fresh.has(path)), count: kept + fresh.size };
}
