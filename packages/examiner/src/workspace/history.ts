import type { Repository } from "@crossexamine/verifier";
import { git } from "@crossexamine/verifier/internal";

/** One move of HEAD. */
export interface Move {
  commit: string;
  /** In milliseconds, rounded down to the second. */
  at: number;
  /** Git's own word for it: `commit`, `checkout`, `reset`, … */
  action: string;
  /** What git adds to that word in brackets, such as `merge` or `amend` for a commit. */
  detail?: string;
}

/** The output of a git command that may well fail, as one line or more without the last line break. */
export async function ask(repository: Repository, ...args: string[]): Promise<string | undefined> {
  const { ok, stdout } = await git(repository, args);
  return ok ? stdout.trimEnd() : undefined;
}

/** The entries of a git command that can separate them by NUL; none if it fails. */
export async function listed(repository: Repository, command: string, ...args: string[]): Promise<string[]> {
  return ((await ask(repository, command, "-z", ...args)) ?? "").split("\0").filter(Boolean);
}

export const commitOf = (repository: Repository, revision: string): Promise<string | undefined> =>
  ask(repository, "rev-parse", "--verify", "--quiet", "--end-of-options", `${revision}^{commit}`);

export const differing = (repository: Repository, from: string, to: string): Promise<string[]> =>
  listed(repository, "diff", "--name-only", "--no-renames", from, to);

/** The latest moves of HEAD, newest first. */
export async function readMoves(repository: Repository): Promise<Move[]> {
  const log = await ask(repository, "log", "--walk-reflogs", "--max-count=500", "--date=unix", "--format=%H %gd %gs");
  const entries = (log ?? "").matchAll(/^(\w+) \S*@\{(\d+)\} (\w*)\b(?:[^:(\n]{0,200}\((\w+)\))?/gm);
  return [...entries].map(([, commit = "", seconds, action = "", detail]) => ({
    commit,
    at: Number(seconds) * 1000,
    action,
    detail,
  }));
}

/** The commit that was checked out at `time` (ISO 8601), if the reflog reaches that far. */
export async function commitAt(repository: Repository, time: string | undefined): Promise<string | undefined> {
  const moment = Date.parse(time ?? "");
  return Number.isNaN(moment) ? undefined : (await readMoves(repository)).find(({ at }) => at <= moment)?.commit;
}
