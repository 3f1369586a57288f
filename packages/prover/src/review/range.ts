import { InputError } from "@crossexamine/core";
import type { Repository } from "@crossexamine/verifier";
import { git } from "@crossexamine/verifier/internal";
import { workingTree } from "../states.ts";

/** The change to review. */
export interface ReviewRange {
  /** A commit id. */
  base: string;
  /** A commit id, or `WORKTREE`. */
  head: string;
  /** Both, in the user's words. */
  title: string;
  /** The messages of the commits between them, oldest first. */
  messages: string;
  notes: string[];
}

type Base = { commit: string; label: string; note?: string };

const usualNames = ["main", "master", "trunk"];
const mostMessages = 50;

const shortened = (name: string) => name.replace(/^refs\/\w+\//, "").replace(/^([0-9a-f]{10})[0-9a-f]{30,}$/, "$1");

async function ask(repository: Repository, ...args: string[]): Promise<string | undefined> {
  const { ok, stdout } = await git(repository, args);
  return (ok && stdout.trim()) || undefined;
}

const commitOf = (repository: Repository, name: string) =>
  ask(repository, "rev-parse", "--verify", "--quiet", "--end-of-options", `${name}^{commit}`);

async function requireCommit(repository: Repository, name: string, flag: string): Promise<string> {
  const commit = await commitOf(repository, name);
  if (commit) return commit;
  if (name === "HEAD") throw new InputError("The repository has no commit yet", "Commit a base to compare with.");
  throw new InputError(`${flag} ${JSON.stringify(name)} names no commit here`, "Check the name, or fetch it first.");
}

/** The default branch, as the remotes and the repository itself have it. */
async function defaultBranches(repository: Repository): Promise<string[]> {
  const listed = await ask(repository, "for-each-ref", "--format=%(refname) %(symref)", "refs/heads", "refs/remotes");
  const refs = new Map((listed ?? "").split("\n").map((line) => [line.split(" ")[0] ?? "", line.split(" ")[1]]));
  const remotes = [...new Set(["upstream", "origin", ...((await ask(repository, "remote"))?.split("\n") ?? [])])];
  const announced = remotes.map((remote) => refs.get(`refs/remotes/${remote}/HEAD`)?.split("/").slice(3).join("/"));
  const names = [...announced, ...usualNames, await ask(repository, "config", "init.defaultBranch")];
  const refsOf = (name: string) => [...remotes.map((remote) => `refs/remotes/${remote}/${name}`), `refs/heads/${name}`];
  const found = names.map((name) => (name ? refsOf(name).filter((ref) => refs.has(ref)) : []));
  return found.find((each) => each.length > 0) ?? [];
}

async function defaultBase(repository: Repository, tip: string, headName: string): Promise<Base> {
  const all = await defaultBranches(repository);
  const own = await ask(repository, "rev-parse", "--symbolic-full-name", "--verify", "--end-of-options", headName);
  // On the default branch itself, the change is what has not been pushed.
  const others = all.filter((ref) => ref !== own);
  const commit = others.length > 0 ? await ask(repository, "merge-base", tip, ...others) : undefined;
  if (commit) return { commit, label: `its merge base with ${shortened(others[0] ?? "")} (${shortened(commit)})` };
  const here = { commit: tip, label: shortened(headName) };
  if (all.length > 0 && others.length === 0) return here;
  if ((await ask(repository, "rev-parse", "--is-shallow-repository")) === "true") {
    const remedy = "Fetch the default branch with `git fetch --unshallow`, or name a base with --base.";
    throw new InputError("This shallow clone lacks the merge base with the default branch", remedy);
  }
  if (all.length === 0) return { ...here, note: "No default branch was found, so commits count only with --base." };
  throw new InputError(`${headName} shares no history with ${shortened(all[0] ?? "")}`, "Name a base with --base.");
}

/** What a branch gained since the head left it would otherwise look like a change of the head's. */
async function namedBase(repository: Repository, name: string, tip: string, isCommitted: boolean): Promise<Base> {
  const named = { commit: await requireCommit(repository, name, "--base"), label: shortened(name) };
  const fork = await ask(repository, "merge-base", named.commit, tip);
  if (!fork) return { ...named, note: "The base and the head have no merge base here, and were compared as they are." };
  const goesBack = isCommitted && fork === tip;
  if (fork === named.commit || goesBack) return named;
  return { commit: fork, label: `its merge base with ${named.label} (${shortened(fork)})` };
}

/** By default, the working tree against its merge base with the default branch. */
export async function findReviewRange(
  repository: Repository,
  wish: { base?: string; head?: string } = {},
): Promise<ReviewRange> {
  const named = wish.head === workingTree || wish.head === "." ? undefined : wish.head;
  const tip = await requireCommit(repository, named ?? "HEAD", "--head");
  const { commit, label, note } = await (wish.base === undefined
    ? defaultBase(repository, tip, named ?? "HEAD")
    : namedBase(repository, wish.base, tip, named !== undefined));
  const log = ["log", "--reverse", "--no-merges", `--max-count=${mostMessages}`, "--format=%B", `${commit}..${tip}`];
  return {
    base: commit,
    head: named === undefined ? workingTree : tip,
    title: `${named === undefined ? "the working tree" : shortened(named)} against ${label}`,
    messages: (await ask(repository, ...log, "--")) ?? "",
    notes: note ? [note] : [],
  };
}
