import { existsSync, mkdirSync, realpathSync, renameSync, utimesSync } from "node:fs";
import { join } from "node:path";
import { InputError, messageOf } from "@crossexamine/core";
import type { Repository } from "@crossexamine/verifier";
import { fileNameFor, openStateFolder, withTempDir } from "@crossexamine/watchdog";
import * as z from "zod/mini";
import { requireCommitIds, requireHttps } from "./address.ts";
import { fetchHistory } from "./history.ts";
import { type RemoteLimits, remoteLimits } from "./limits.ts";

// Each address has a folder. Each set of commits gets a git folder of its own in there, which appears whole and never
// changes, so that no fetch needs a lock. Snapshots and installed dependencies are shared among them.

const retentionMs = 30 * 24 * 60 * 60 * 1000;
const mostKept = { remotes: 100, histories: 50 };

const remotesIn = (userStateDir: string) => join(userStateDir, "remotes");
const historiesIn = (folder: string) => join(folder, "histories");

function repositoryAt(folder: string, gitDir: string, remote: string): Repository {
  // The root stays empty. It is only the place at which a sandbox shows the files.
  return {
    root: join(folder, "project"),
    gitDir,
    commonDir: gitDir,
    stateDir: join(folder, "state"),
    detached: true,
    remote,
  };
}

/** Starts its retention period anew. */
export function renew({ root, gitDir }: Repository): void {
  const now = new Date();
  for (const path of [join(root, ".."), gitDir]) utimesSync(path, now, now);
}

function makeFolder(userStateDir: string, url: string): string {
  const folder = join(remotesIn(userStateDir), fileNameFor(url).slice(0, 16));
  try {
    for (const path of [join(folder, "project"), historiesIn(folder)])
      mkdirSync(path, { recursive: true, mode: 0o700 });
    openStateFolder(folder).write("address.json", url);
    return realpathSync(folder);
  } catch (cause) {
    throw new InputError(
      `A remote repository cannot be stored: ${messageOf(cause)}`,
      `Make ${userStateDir} writable.`,
      { cause },
    );
  }
}

export interface RemoteRequest {
  url: string;
  /** Full commit ids, oldest first. The history between neighbours comes along. */
  revisions: readonly (string | undefined)[];
  /** The user's state folder, which keeps what is fetched. */
  userStateDir: string;
  limits?: Partial<RemoteLimits>;
  signal?: AbortSignal;
}

/** Fetches commits over HTTPS, unless they were fetched before. The repository has no working tree and no branches. */
export async function openRemote(request: RemoteRequest): Promise<Repository> {
  const { userStateDir, signal } = request;
  const url = requireHttps(request.url);
  const commits = requireCommitIds(request.revisions);
  const folder = makeFolder(userStateDir, url);
  const gitDir = join(historiesIn(folder), fileNameFor(commits).slice(0, 16));

  if (!existsSync(gitDir)) {
    await withTempDir(async (scratch) => {
      const draft = join(scratch, "git");
      mkdirSync(draft);
      await fetchHistory({ url, gitDir: draft, limits: { ...remoteLimits, ...request.limits }, signal }, commits);
      try {
        renameSync(draft, gitDir);
      } catch (error) {
        // Another process may have been first.
        if (!existsSync(gitDir)) throw error;
      }
    }, folder);
  }
  const repository = repositoryAt(folder, gitDir, url);
  renew(repository);
  openStateFolder(historiesIn(folder)).keepNewest(mostKept.histories, retentionMs);
  openStateFolder(remotesIn(userStateDir)).keepNewest(mostKept.remotes, retentionMs);
  return repository;
}

/** Everything that was fetched and is still kept. */
export function keptRemotes(userStateDir: string): Repository[] {
  return openStateFolder(remotesIn(userStateDir))
    .paths()
    .flatMap((path) => {
      const url = z.string().safeParse(openStateFolder(path).read("address.json")).data;
      if (url === undefined) return [];
      const folder = realpathSync(path);
      return openStateFolder(historiesIn(folder))
        .paths()
        .map((gitDir) => repositoryAt(folder, gitDir, url));
    });
}
