import { existsSync } from "node:fs";
import { join } from "node:path";
import { isWithin } from "@crossexamine/core";
import { once } from "@crossexamine/core/internal";
import type { Repository } from "@crossexamine/verifier";
import { git, runGit } from "@crossexamine/verifier/internal";
import { pathspecsFor } from "../known/files.ts";
import { declaringFiles, isDeclaringFile } from "../known/manifests.ts";
import { remembered } from "./batch.ts";
import { FileIndex } from "./file-index.ts";

/** A commit's id, or undefined for a change that is not committed yet. */
export type Commit = string | undefined;

/** What one commit did to one manifest. */
export interface ManifestChange {
  commit: Commit;
  file: string;
  removed: string[];
  added: string[];
}

/** What git remembers. In a shallow clone that is less, and outside a repository it is nothing. */
export interface History {
  /** Whether it is whole, and long enough that a thing which was once here would show in it. */
  isLong(): Promise<boolean>;
  /** Every file that was ever deleted or renamed, and the last commit to do so under a path. */
  removals(): Promise<{ index: FileIndex; commitOf(path: string): Commit }>;
  /** The new name of each file that a commit renamed. */
  renamesIn(commit: Commit): Promise<ReadonlyMap<string, string>>;
  /** The changes that took a line with this word out of a manifest, newest first. */
  manifestChanges(word: string): Promise<ManifestChange[]>;
  /** A file as it was just before a commit; empty if there was none. */
  textBefore(commit: Commit, file: string): Promise<string>;
  textAt(commit: string, file: string): Promise<string>;
}

/** The count limits only the commits that match, so the walk has its own end. A shorter history lacks that commit. */
const commitsRead = ["--max-count=2000", "--ignore-missing", "HEAD", "^HEAD~5000"];
const fewestCommitsToTell = 5;
const commitMark = "\u0001";
const markedFormat = "--format=%x01%H";

/** Splits a log into commits. What stands before the first mark is the uncommitted change. */
function byCommit(output: string): { commit: Commit; body: string }[] {
  return output.split(commitMark).map((part, position) => {
    const commit = position === 0 ? undefined : /^[0-9a-f]*/.exec(part)?.[0];
    return { commit, body: part.slice(commit?.length ?? 0) };
  });
}

function parseChanges(output: string): ManifestChange[] {
  return byCommit(output).flatMap(({ commit, body }) =>
    body.split(/^diff --git .*\n/m).map((patch) => ({
      commit,
      file: /^--- (.+?)\t?$/m.exec(patch)?.[1] ?? "",
      removed: [...patch.matchAll(/^-(?!-- )(.*)/gm)].map(([, line = ""]) => line),
      added: [...patch.matchAll(/^\+(?!\+\+ )(.*)/gm)].map(([, line = ""]) => line),
    })),
  );
}

export function historyOf(repository: Repository | undefined, signal?: AbortSignal): History {
  async function ask(...args: string[]): Promise<string> {
    if (!repository) return "";
    // Only a call that compares the content of working files needs the extra process that switches filters off.
    const readsWorkingFiles = args[0] === "diff-index" && (args.includes("--patch") || args.includes("--find-renames"));
    const guarded = readsWorkingFiles || args[0] === "log";
    return (await (guarded ? git(repository, args, { signal }) : runGit(args, { cwd: repository.root, signal })))
      .stdout;
  }
  const log = (...args: string[]) => ask("log", markedFormat, ...commitsRead, ...args);

  /** The files that may differ from the last commit, each with git's letter for the change. */
  const uncommitted = once(async () => {
    const output = await ask("diff-index", "HEAD", "--no-renames", "--name-status", "-z", "--");
    return [...output.matchAll(/(\w)\0([^\0]+)\0/g)].map(([, status, path = ""]) => ({ status, path }));
  });

  const removals = once(async () => {
    const [changed, output] = await Promise.all([
      uncommitted(),
      log("--diff-filter=D", "--no-renames", "--name-only", "-z", "--"),
    ]);
    const deleted = changed.filter(({ status }) => status === "D");
    const commits = new Map<string, Commit>(deleted.map(({ path }) => [path, undefined]));
    for (const { commit, body } of byCommit(output)) {
      for (const path of body.split(/\0\n?/)) if (path && !commits.has(path)) commits.set(path, commit);
    }
    const commitOf = (path: string) =>
      commits.has(path) ? commits.get(path) : [...commits].find(([file]) => isWithin(file, path))?.[1];
    return { index: new FileIndex(commits.keys()), commitOf };
  });

  const renamesIn = remembered(async (commit) => {
    const compare = commit ? ["diff-tree", "-r", "--no-commit-id", commit] : ["diff-index", "HEAD"];
    const output = await ask(...compare, "--find-renames", "--diff-filter=R", "--name-status", "-z", "--");
    return new Map([...output.matchAll(/R\d+\0([^\0]+)\0([^\0]+)\0/g)].map(([, from = "", to = ""]) => [from, to]));
  });

  const allManifestChanges = once(async () => {
    const manifests = pathspecsFor(declaringFiles());
    const patches = ["--patch", "--unified=0", "--no-prefix", "--no-renames", "--", ...manifests];
    const pending = uncommitted().then((changed) =>
      changed.some(({ path }) => isDeclaringFile(path)) ? ask("diff-index", "HEAD", ...patches) : "",
    );
    const changes = parseChanges((await Promise.all([pending, log(...patches)])).join(""));
    return changes.map((change) => ({ change, lost: change.removed.join("\n").toLowerCase() }));
  });

  const manifestChanges = remembered(async (word) =>
    (await allManifestChanges()).filter(({ lost }) => lost.includes(word)).map(({ change }) => change),
  );

  const isLong = once(async () => {
    if (!repository || existsSync(join(repository.commonDir, "shallow"))) return false;
    const count = await ask("rev-list", "--count", `--max-count=${fewestCommitsToTell}`, "HEAD", "--");
    return Number(count) >= fewestCommitsToTell;
  });

  const blob = remembered((name) => ask("cat-file", "blob", name));
  return {
    isLong,
    removals,
    renamesIn: (commit) => renamesIn(commit ?? ""),
    manifestChanges: (word) => manifestChanges(word.toLowerCase()),
    textAt: (commit, file) => blob(`${commit}:${file}`),
    textBefore: (commit, file) => blob(`${commit ? `${commit}^` : "HEAD"}:${file}`),
  };
}

export const describeCommit = (commit: Commit): string =>
  commit ? `commit ${commit.slice(0, 7)}` : "an uncommitted change";
